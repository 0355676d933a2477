#pragma once

#include "models/benchmarks/analysis/pooling.h"
#include "models/benchmarks/model/options.h"
#include "models/core/inference.h"
#include "models/core/provenance.h"

namespace ks {

/// One case and metric, on both sides or on one.
struct CasePair {
    BothSides<Pooled> sides;
    BothSides<const Case*> cases{};
    const Metric* metric = nullptr;
    double drift =
        kMissing; ///< The control's ratio for the same case, which `ratio` and `change` are without.
    double ratio = kMissing; ///< B over A, if both are above 0.
    double share = kMissing; ///< The relative change.
    Change change = Change::Same;
    /// Why B has no value where A has one, if B says; or why it lacks a repeat where A lacks none.
    const FailedJob* failure = nullptr;
    bool isMissing = false; ///< B's log says nothing of a case that A measured.
    QString entry;          ///< The leaderboard entry or autotuning config, where the sides have several.

    bool isPaired() const { return sides[kLeft].exists() && sides[kRight].exists(); }
    const Case& own() const { return *cases[cases[kLeft] != nullptr ? kLeft : kRight]; }
    bool hasRegressed() const {
        return failure != nullptr || isMissing || (isPaired() && change == Change::Worse);
    }
    bool hasFailed() const { return failure != nullptr && !isPaired(); }
    /// What B's log says about its failure, or that it is missing; else empty.
    QString reason() const;
    /// That of its change, or "failed", "only_a" or "only_b".
    const char* key() const;
};

struct BenchmarkPairs {
    BothSides<BenchmarkPointer> logs;
    BenchmarkOptions options;
    std::vector<CasePair> pairs;
    /// Its warnings are those of the pairing, not those from reading the logs.
    Provenance provenance;
};

/// Pairs the measurements that each side's filter selects. Throws Error for a filter or a control that does
/// not fit, or Cancelled.
BenchmarkPairs pairBenchmarks(const BothSides<BenchmarkPointer>& logs, const BenchmarkOptions& options,
                              const std::stop_token& stop = {});

/// Some pairs of one metric, taken together.
struct PairedMetric {
    const Metric* metric = nullptr;
    int pairs = 0;   ///< Those that have a ratio.
    int leftOut = 0; ///< Those that have none.
    Estimate ratio;
    std::map<Change, int> changes;

    int countOf(Change change) const { return changes.contains(change) ? changes.at(change) : 0; }
};

/// For each metric that has pairs among `rows`. Throws Cancelled.
std::vector<PairedMetric> pairedMetrics(const BenchmarkPairs& pairs, const Rows& rows,
                                        const std::stop_token& stop = {});

BothSides<int> countUnmatched(const BenchmarkPairs& pairs, const Rows& rows);

} // namespace ks
