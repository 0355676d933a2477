#pragma once

#include "models/rerun/batch/batch.h"
#include "models/rerun/model/subject.h"
#include "models/rerun/store/rerun_store.h"

#include <span>

namespace ks {

struct AuditPlan {
    AnnotatedRunPointer run;
    std::vector<TurnChoice> turns; ///< Of that run; an episode's come together, in order.
    QString tasksFolder;
    RerunSettings settings;
    /// If valid, stored results from before it are measured again. A time, so that such an audit can resume
    /// too.
    QDateTime notBefore;

    static std::vector<TurnChoice> turnsOf(const AnnotatedRunPointer& run,
                                           std::span<const Episode* const> episodes, bool bestOnly);
};

struct AuditedTurn {
    TurnChoice choice;
    StoredRerun rerun; ///< Its result is null until there is one.
    LogClaim claim;
    bool wasStored = false; ///< Before this audit.

    bool isMeasured() const { return rerun.result && !rerun.result->isHarnessError(); }
    /// It must have a result.
    RerunMark mark() const { return claim.markOf(*rerun.result, rerun.measuredAt); }
};

struct AuditOutcome {
    AnnotatedRunPointer run;
    QString tasksFolder;
    RunRules rules;
    std::vector<AuditedTurn> turns;
    QString storeFailure;

    bool hasMeasurements() const { return std::ranges::any_of(turns, &AuditedTurn::isMeasured); }
    /// Why turns could not be run: the first of each kind of problem.
    std::vector<Remark> obstacles() const;
    /// "42 of 44 turns measured: 37 confirmed, 2 qualified, 1 refuted, 2 inconclusive. …"
    QString summary() const;
};

using AuditListener = std::function<void(const RerunSubject&, const StoredRerun&)>;

/// Runs identical code for one reference once, and stores each result as it arrives. `outcome` keeps what was
/// reached if it throws Error or Cancelled. `onResult` hears of each new result, once it is stored.
void runAudit(const AuditPlan& plan, AuditOutcome& outcome, const BatchControl& control,
              const AuditListener& onResult = {});

} // namespace ks
