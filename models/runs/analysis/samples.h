#pragma once

#include "models/runs/analysis/summary.h"

#include <tuple>

/// What several attempts at one task add up to.
namespace ks {

/// A task; in a training run, one mode and step of it.
using SampleGroupKey = std::tuple<int, int, QString>;
using SampleGroup = std::vector<const Episode*>;

inline SampleGroupKey groupOf(const Episode& episode) {
    return {episode.task->index, episode.step, episode.labels->mode};
}

std::vector<SampleGroup> groupSamples(Episodes episodes);

/// The one that got furthest, then the fastest, then the first. Null for none.
const Episode* bestOf(Episodes episodes);

/// Sets the summary's pass@k and its counts of samples.
void addPassAtK(Episodes samples, Summary& summary);

/// The best of k samples, over all the ways to draw them without replacement.
struct ExpectedBest {
    double chance = 0;         ///< That a draw holds a score at all.
    double mean = kMissing;    ///< Over the draws that do.
    double geomean = kMissing; ///< The same on a log scale, where spread among samples is no advantage.
};

/// The scores of those among a task's samples that have one. Higher is better.
class SampleScores {
public:
    SampleScores(std::vector<double> scores, int samples);

    int samples() const { return samples_; }
    /// k is capped at the number of samples.
    ExpectedBest bestOf(int k) const;

private:
    std::vector<double> scores_; ///< Highest first.
    std::vector<double> logScores_;
    int samples_;
};

} // namespace ks
