#pragma once

#include "models/rerun/model/claim.h"
#include "models/runs/model/turn_choice.h"

namespace ks {

/// A kernel that has no log, and its task. Each is a file or a folder.
struct KernelFiles {
    QString task;
    QString kernel;
};

/// A turn of a log that counts workloads apart, as one of its solution's.
struct LoggedWorkload {
    LogClaim claim; ///< Its `counting` is set where the store has been searched.
    std::string json;
};

/// A kernel to re-run, with its reference and what its log claims.
struct RerunSubject {
    BilingualText name; ///< An exported chart of its result carries it.
    QString runPath;
    QString runTitle;
    std::string reference;
    std::string kernel;
    std::string workloadLines; ///< As the request has them.
    std::map<std::string, std::string> blobFiles;
    std::vector<LoggedWorkload> workloads; ///< Its own first.
    std::string referenceCode;             ///< Where `reference` is a definition, the Python in that.
    QString kernelHash;                    ///< Set by of(), since hashing a giant would stall the window.
    QString referenceFile;                 ///< In the tasks folder.
    bool isReferenceLogged = true;
    LogClaim claim;
    QString loggedHardware;
    /// Why it cannot be re-run, and what to do.
    QString obstacle;
    bool wantsTasksFolder = false;

    /// Reads from disk. Throws Error.
    static RerunSubject of(const TurnChoice& choice, const QString& tasksFolder, const RunRules& rules);
    static RerunSubject of(const KernelFiles& files);

    /// To run in the same job. One that it has already is passed over. Reads from disk, and throws Error.
    void addWorkloadOf(const TurnChoice& choice);
    /// The same for every other workload at which the log has its solution.
    void addAllWorkloads(const TurnChoice& choice);

    RerunRequest request(RerunSettings settings) const;
};

/// Empty unless the tasks folder holds another version of the problems than the log met.
BilingualText versionDoubtOf(const RunInfo& info, const QString& tasksFolder);

using SubjectPointer = std::shared_ptr<const RerunSubject>;

} // namespace ks
