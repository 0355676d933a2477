#pragma once

#include "models/benchmarks/model/log.h"
#include "models/core/sides.h"
#include "models/table/table.h"

namespace ks {

/// What one side of a comparison takes from its log.
struct BenchmarkSide {
    BenchmarkPointer log;
    QString filter;                ///< With the snapshot that was chosen, if that was left to a history.
    Rows rows;                     ///< Those that pass the filter.
    Rows whole;                    ///< All of the snapshots that the filter names.
    std::vector<bool> hasSnapshot; ///< Whether it names each.
    /// For each snapshot, the leaderboard entry or autotuning config that it pairs by; else empty.
    QStringList entries;

    /// Throws Error for a filter that does not fit, or Cancelled.
    static BothSides<BenchmarkSide> both(const BothSides<BenchmarkPointer>& logs,
                                         const BothSides<QString>& filters, const std::stop_token& stop);

    /// The most snapshots whose rows are repeats of each other.
    int pooledSnapshots() const;
};

} // namespace ks
