#pragma once

#include "models/rerun/model/rules.h"
#include "models/rerun/store/rerun_store.h"
#include "models/runs/model/rerun_mark.h"

namespace ks {

/// What a log says about a kernel, and so what a re-run of it means. A bare pair of files has an empty one.
struct LogClaim {
    std::shared_ptr<const Task> task;
    std::optional<Turn> turn;
    std::optional<RunRules> rules;
    std::string workload;   ///< The name of the one that it is about, where the log counts them apart.
    bool timesCalls = true; ///< The log's times include the launch.
    /// Set if the reference is from another version of the problems than the log met.
    BilingualText versionDoubt;
    bool isEdited = false;       ///< The kernel is a copy that the user has changed.
    RerunResultPointer counting; ///< The stored result that counts for it; may be null.

    static LogClaim of(const Episode& episode, int turn, const RunRules& rules);

    /// What a result with that reference teaches the store; empty if it may not be the task's.
    std::set<TaskReference> taskWith(const QString& referenceHash) const;
    /// The result at its workload. Null if that was not run, and nothing was found that holds for all.
    RerunResultPointer partOf(const RerunResultPointer& result) const;
    RerunOutcome outcomeOf(const RerunResult& result) const;
    bool isTry(const RerunResult& result) const { return rules && !rules->govern(result); }
    /// The one that compares with the log's.
    const RerunResult::Speedup& speedupOf(const RerunResult& result) const;
    /// Whether `a` would count before `b`.
    bool ranksAbove(const RerunResult& a, const RerunResult& b) const;
    /// The part that counts, among results that are oldest first.
    std::optional<StoredRerun> countingAmong(const std::vector<StoredRerun>& reruns) const;
    RerunMark markOf(const RerunResult& result, const QDateTime& measuredAt) const;
    /// Notes on how far the result counts.
    std::vector<Remark> caveatsOf(const RerunResult& result) const;
};

} // namespace ks
