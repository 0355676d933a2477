#include "models/analysis/benchmarks/history_index.h"

#include "models/base/error.h"

#include <QBitArray>
#include <QHash>

#include <algorithm>

namespace ks {
namespace {

template <typename Key>
Index numberOf(QHash<Key, Index>& numbers, const Key& key) {
    const auto found = numbers.constFind(key);
    return found != numbers.cend() ? *found : *numbers.insert(key, static_cast<Index>(numbers.size()));
}

} // namespace

HistoryIndex::HistoryIndex(BenchmarkPointer log, const std::stop_token& stop)
    : log_(std::move(log)), providers_(log_->distinct(&Case::provider)), seriesOfCase_(log_->cases.size()) {
    const std::vector<Index> laneOf = laneOfEachCase();
    QHash<QString, Index> families;
    QHash<QString, Index> kernels;
    for (Index index = 0; const Case& each : log_->cases) {
        kernelOfCase_.push_back(numberOf(kernels, each.name));
        relativesOfCase_.push_back(numberOf(families, each.identity({true, true, true})));
        relatives_.resize(static_cast<std::size_t>(families.size()));
        relatives_[relativesOfCase_.back()].push_back(index++);
    }
    QHash<std::pair<std::pair<Index, Index>, QString>, Index> numbers;
    for (Row row = 0; const Measurement& each : log_->measurements) {
        throwIfCancelled(stop);
        auto& known = seriesOfCase_[each.caseIndex];
        auto found = std::ranges::find(known, each.metric, &std::pair<Index, Index>::first);
        if (found == known.end()) {
            const Index lane = laneOf[each.caseIndex];
            found = known.emplace(found, each.metric,
                                  numberOf(numbers, {{lane, each.metric}, log_->caseOf(each).x}));
            series_.resize(static_cast<std::size_t>(numbers.size()), {each.metric, lane});
        }
        series_[found->second].entries.push_back({row++, each.snapshot, each.caseIndex});
    }
}

std::vector<Index> HistoryIndex::laneOfEachCase() const {
    struct Config {
        Index sweep = 0;
        QBitArray snapshots;
    };
    QHash<QStringList, Index> sweepNumbers;
    QHash<std::pair<Index, QString>, Index> configNumbers;
    std::vector<Config> configs;
    std::vector<Index> ofCase;
    for (const Case& each : log_->cases) {
        const Index sweep = numberOf(sweepNumbers, {each.name, each.provider, each.mode, each.xName});
        ofCase.push_back(numberOf(configNumbers, {sweep, each.config}));
        configs.resize(static_cast<std::size_t>(configNumbers.size()),
                       {sweep, QBitArray(std::ssize(log_->snapshots))});
    }
    for (const Measurement& each : log_->measurements) {
        configs[ofCase[each.caseIndex]].snapshots.setBit(each.snapshot);
    }
    // A lane has the number of its first config, which collects the snapshots of all.
    std::vector<std::vector<Index>> lanesOfSweep(static_cast<std::size_t>(sweepNumbers.size()));
    std::vector<Index> laneOfConfig;
    for (const Config& config : configs) {
        std::vector<Index>& lanes = lanesOfSweep[config.sweep];
        const auto free = std::ranges::find_if(
            lanes, [&](Index lane) { return (configs[lane].snapshots & config.snapshots).count(true) == 0; });
        const Index lane =
            free != lanes.end() ? *free : lanes.emplace_back(static_cast<Index>(laneOfConfig.size()));
        configs[lane].snapshots |= config.snapshots;
        laneOfConfig.push_back(lane);
    }
    for (Index& each : ofCase) {
        each = laneOfConfig[each];
    }
    return ofCase;
}

const HistorySeries* HistoryIndex::seriesOf(Index caseIndex, Index metric) const {
    const auto& known = seriesOfCase_[caseIndex];
    const auto found = std::ranges::find(known, metric, &std::pair<Index, Index>::first);
    return found == known.end() ? nullptr : &series_[found->second];
}

const Case& HistoryIndex::newestCase(const HistorySeries& series) const {
    return log_->cases[series.entries.back().caseIndex];
}

Pooled HistoryIndex::valueAt(const HistorySeries& series, int snapshot, const Pooled& like) const {
    using Entry = HistorySeries::Entry;
    const auto entries =
        std::ranges::equal_range(series.entries, static_cast<Index>(snapshot), {}, &Entry::snapshot);
    if (entries.size() < 2) {
        return entries.empty() ? Pooled() : Pooled::of(*log_, {&entries.front().row, 1});
    }
    const bool hasLike =
        like.exists() && std::ranges::count(entries, like.first->caseIndex, &Entry::caseIndex) > 0;
    const Index wanted = hasLike ? like.first->caseIndex : entries.front().caseIndex;
    Rows repeats;
    for (const Entry& entry : entries) {
        if (entry.caseIndex == wanted) {
            repeats.push_back(entry.row);
        }
    }
    return Pooled::of(*log_, repeats);
}

} // namespace ks
