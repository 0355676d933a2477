#pragma once

#include "models/rerun/model/claim.h"
#include "models/runs/model/turn_choice.h"

namespace ks {

/// A kernel to re-run, with its reference and what its log claims.
struct RerunSubject {
    BilingualText name; ///< An exported chart of its result carries it.
    QString runPath;
    QString runTitle;
    std::string reference;
    std::string kernel;
    QString kernelHash;    ///< Set by of(), since hashing a giant would stall the window.
    QString referenceFile; ///< In the tasks folder.
    bool isReferenceLogged = true;
    LogClaim claim;
    QString loggedHardware;
    /// Why it cannot be re-run, and what to do.
    QString obstacle;
    bool wantsTasksFolder = false;

    /// Reads from disk. Throws Error.
    static RerunSubject of(const TurnChoice& choice, const QString& tasksFolder, const RunRules& rules);

    RerunRequest request(RerunSettings settings) const;
};

/// Empty unless the tasks folder holds another version of the problems than the log met.
BilingualText versionDoubtOf(const RunInfo& info, const QString& tasksFolder);

using SubjectPointer = std::shared_ptr<const RerunSubject>;

} // namespace ks
