#pragma once

#include "gpu/protocol/request.h"
#include "models/run/turn_choice.h"

#include <optional>

namespace ks {

/// A kernel to re-run, with its reference and what its log claims.
struct RerunSubject {
    Phrase name; ///< An exported chart of its result carries it.
    QString runPath;
    QString runTitle;
    std::string reference;
    std::string kernel;
    QString referenceFile; ///< Empty if the reference comes from the log.
    std::optional<Turn> logged;
    QString loggedHardware;
    bool logIsLenient = false;
    /// Set if the tasks folder holds another version of the problems than the log met.
    Phrase versionDoubt;
    /// Why it cannot be re-run, and what to do.
    QString obstacle;
    bool wantsTasksFolder = false;
    bool isEdited = false;

    /// Reads from disk. Throws Error.
    static RerunSubject of(const TurnChoice& choice, const QString& tasksFolder);

    RerunRequest request(RerunSettings settings) const;
    /// Whether a result that disproves the kernel also contradicts the log.
    bool canBeRefuted() const { return logged && logged->isCorrect() && versionDoubt.isEmpty() && !isEdited; }
};

using SubjectPointer = std::shared_ptr<const RerunSubject>;

} // namespace ks
