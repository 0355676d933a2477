#pragma once

#include "models/dashboard/conclusion.h"
#include "models/runs/analysis/comparison.h"
#include "models/sweep/analysis/groups.h"

namespace ks {

/// Group B against group A, on the tasks that both evaluated. docs/numbers.md defines its numbers.
struct GroupComparison {
    struct PairedMeans {
        const TaskId* id = nullptr;
        BothSides<double> correct; ///< The mean over runs of the share of correct samples.
        BothSides<double>
            speed; ///< The geomean over the runs that timed it: a speedup or a time, by the basis.
        double ratio = kMissing; ///< Above 1 where B is faster.
        BothSides<Row> bestRuns;
    };

    SweepSelection selection; ///< Of the two groups alone, in their order.
    std::vector<PairedMeans> tasks;
    BothSides<double> correct{kMissing, kMissing};
    Estimate correctDifference;
    /// Of the side that has fewer: how many runs have a result on these tasks, and how many a time.
    int fewestRuns = 0;
    int fewestTimedRuns = 0;
    SpeedBasis basis = SpeedBasis::Speedup;
    int pairs = 0;
    Estimate ratio;
    Estimate kernelTimeRatio; ///< Where one GPU was set against several baselines.

    /// Each is a group's name, as chosen or as usual. Throws Cancelled, or Error if there are not two such.
    static GroupComparison of(const SweepSelection& selection, const BothSides<QString>& names,
                              const std::stop_token& stop);

    Conclusion correctnessConclusion() const;
    Conclusion speedConclusion() const;
};

} // namespace ks
