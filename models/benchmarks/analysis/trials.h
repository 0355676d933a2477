#pragma once

#include "models/benchmarks/analysis/pooling.h"

namespace ks {

/// One trial of Ray Tune, by itself or in CompilerGym's RL training.
struct TrialSummary {
    struct Score {
        double mean = kMissing;
        Geomean geomean;
    };
    struct Iteration {
        Pooled train;
        Pooled validation;
        double trainGeomean = kMissing;
        double validationGeomean = kMissing;
        double episodes = kMissing;
        double seconds = kMissing;
    };
    /// How the iteration was chosen that the scores are from.
    enum class Basis : std::uint8_t { BestCheckpoint, BestIteration, LastCheckpoint, LastIteration };

    Index index = 0;
    const Snapshot* snapshot = nullptr;
    /// Of an iteration that a resumed trial did again, the later values.
    std::map<int, Iteration> iterations;
    double episodes = kMissing;
    double seconds = kMissing;

    Basis basis = Basis::LastIteration;
    int iteration = kNone;
    int checkpoint = kNone;
    Score train;
    Score validation;

    int testedBenchmarks = 0;
    Score instructionReduction;
    Score sizeReduction;

    double shareComplete() const { return episodes / snapshot->trial.targetEpisodes; }
    /// The name in JSON.
    const char* basisKey() const;
    /// Those whose iteration the log does not tell.
    int unplacedCheckpoints() const;
};

/// Under a filter, only the trials that have rows.
std::vector<TrialSummary> summariseTrials(const BenchmarkLog& log, const Rows& rows);

} // namespace ks
