#pragma once

#include "models/runs/analysis/scoring.h"

namespace ks {

/// fast_p for any p.
class FastCurve {
public:
    /// Over the episodes that the rule counts.
    static FastCurve of(const ScoredRun& scored);
    /// avg@k: each task's share of fast samples, as the mean over tasks.
    static FastCurve averagedOverSamples(const ScoredRun& scored);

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

/// fast_p after each turn, for any p.
class FastByTurn {
public:
    FastByTurn() = default;
    FastByTurn(Episodes episodes, Rule rule);

    /// At 0, the share correct so far. Empty above that if nothing is timed.
    std::vector<double> at(double threshold) const;

private:
    /// A turn raised its episode's best.
    struct Gain {
        std::size_t turn = 0;
        double from = 0;
        double to = 0;
    };

    std::vector<Gain> gains_;
    std::vector<double> newlyCorrect_;
    std::size_t episodes_ = 0;
    Rule rule_ = Rule::Default;
};

} // namespace ks
