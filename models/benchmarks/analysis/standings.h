#pragma once

#include "models/benchmarks/analysis/pooling.h"
#include "models/benchmarks/model/options.h"

namespace ks {

/// One results file on a leaderboard, or one autotuning experiment.
struct ResultsEntry {
    struct Benchmark {
        QString name;
        int results = 0;
        int failures = 0;
        std::vector<double> rewards;
        std::vector<double> walltimes;
    };
    struct Score {
        Geomean reward;
        double walltime = kMissing;
    };

    QString name;
    const Snapshot* first = nullptr;
    std::vector<Index> snapshots;
    std::vector<Benchmark> benchmarks; ///< By name. Some may have only failures.
    int results = 0;
    int failures = 0;
    Score whole;
    Score shared;
    /// Its benchmarks, each counted by the share of its tries that gave a reward above 0.
    double solved = 0;
    /// From 1: by `solved`, and among equals by the reward on the benchmarks that all of those solved.
    int rank = kNone;

    int benchmarksWithResults() const;
    /// For an evaluation that runs one job at a time until it has `total` results.
    double secondsLeft(int total) const;
};

struct Standings {
    std::vector<ResultsEntry> entries; ///< Best first.
    /// Those for which every entry that has any reward has one above 0.
    int sharedBenchmarks = 0;
    bool setsDiffer = false;
};

/// A leaderboard pools an entry's rows. Autotuning takes each benchmark's first, so that all weigh the same.
Standings standingsOf(const BenchmarkLog& log, const Rows& rows, const BenchmarkOptions& options);

/// Without the results whose reward is 0, if the options say so.
Rows countedResults(const BenchmarkLog& log, Rows rows, const BenchmarkOptions& options);

} // namespace ks
