#pragma once

#include "models/benchmarks/analysis/pooling.h"

namespace ks {

/// One kernel, provider, mode, metric and size through a history. Configs or GPUs that one snapshot has side
/// by side are separate series; one that took another's place continues its series.
struct HistorySeries {
    /// It repeats a part of the measurement, since those of one series lie far apart in memory.
    struct Entry {
        Row row = 0;
        Index snapshot = 0;
        Index caseIndex = 0;
    };

    Index metric = 0;
    Index lane = 0;             ///< Shared by the series that differ only in size or metric.
    std::vector<Entry> entries; ///< Oldest first.
    std::vector<int> failedIn;  ///< The snapshots that have its row without a value.
};

/// A history by series, so that no control has to go through all of its measurements.
class HistoryIndex {
public:
    /// Throws Cancelled.
    explicit HistoryIndex(BenchmarkPointer log, const std::stop_token& stop = {});

    const BenchmarkLog& log() const { return *log_; }
    const std::vector<HistorySeries>& series() const { return series_; }
    const QStringList& providers() const { return providers_; }
    /// A number that is the same for all cases of a kernel.
    Index kernelOf(Index caseIndex) const { return kernelOfCase_[caseIndex]; }
    /// Null if the case was never measured in that metric.
    const HistorySeries* seriesOf(Index caseIndex, Index metric) const;
    const Case& newestCase(const HistorySeries& series) const;

    Pooled valueAt(const HistorySeries& series, int snapshot) const;
    /// The cases that differ from one at most in provider, config and GPU.
    std::span<const Index> relativesOf(Index caseIndex) const {
        return relatives_[relativesOfCase_[caseIndex]];
    }

private:
    std::vector<Index> laneOfEachCase() const;
    void addFailures();

    BenchmarkPointer log_;
    QStringList providers_;
    std::vector<Index> kernelOfCase_;
    std::vector<HistorySeries> series_;
    /// For each case, its metrics and their series.
    std::vector<std::vector<std::pair<Index, Index>>> seriesOfCase_;
    std::vector<Index> relativesOfCase_;
    std::vector<std::vector<Index>> relatives_;
};

} // namespace ks
