#pragma once

#include "models/analysis/scoring.h"

namespace ks {

/// fast_p for any p.
class FastCurve {
public:
    /// Over the episodes that the rule counts.
    static FastCurve of(const Counted& counted);
    /// avg@k: each task's share of fast samples, as the mean over tasks.
    static FastCurve averagedOverSamples(const Counted& counted);

    /// At 0, the share correct. Above that, kMissing if episodes are correct and none has a speedup.
    double at(double threshold) const;
    /// Rising.
    const std::vector<double>& speedups() const { return speedups_; }

private:
    using Weighted = std::vector<std::pair<const Episode*, double>>;

    static FastCurve ofWeighted(const Weighted& episodes, std::size_t total, Rule rule);

    std::vector<double> speedups_;
    std::vector<double> weightFrom_; ///< Of each speedup and all after it.
    double correct_ = 0;
    std::size_t total_ = 0;
    bool includesThreshold_ = false;
};

} // namespace ks
