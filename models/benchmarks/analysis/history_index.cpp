#include "models/benchmarks/analysis/history_index.h"

#include "models/core/error.h"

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
                                  numberOf(numbers, {{lane, each.metric}, log_->caseOf(each).matchX}));
            series_.resize(static_cast<std::size_t>(numbers.size()), {each.metric, lane});
        }
        series_[found->second].entries.push_back({row++, each.snapshot, each.caseIndex});
    }
    if (!log_->failures.empty()) {
        addFailures();
    }
}

void HistoryIndex::addFailures() {
    QHash<QString, Index> cases;
    for (Index index = 0; const Case& each : log_->cases) {
        cases.insert(each.identity(), index++);
    }
    for (const FailedJob& failure : log_->failures) {
        if (const auto found = cases.constFind(failure.own.identity()); found != cases.cend()) {
            for (const auto& [metric, series] : seriesOfCase_[*found]) {
                if (log_->metrics[metric].matchName == failure.metric) {
                    series_[series].failedIn.push_back(static_cast<int>(failure.snapshot));
                }
            }
        }
    }
}

std::vector<Index> HistoryIndex::laneOfEachCase() const {
    /// One config on one GPU.
    struct Setup {
        Index sweep = 0;
        const Case* example = nullptr;
        QBitArray snapshots;
    };
    QHash<QStringList, Index> sweepNumbers;
    QHash<std::pair<Index, QStringList>, Index> setupNumbers;
    std::vector<Setup> setups;
    std::vector<Index> ofCase;
    for (const Case& each : log_->cases) {
        const Index sweep = numberOf(sweepNumbers, {each.name, each.provider, each.mode, each.xName});
        ofCase.push_back(numberOf(setupNumbers, {sweep, {each.config, each.device}}));
        setups.resize(static_cast<std::size_t>(setupNumbers.size()),
                      {sweep, &each, QBitArray(std::ssize(log_->snapshots))});
    }
    for (const Measurement& each : log_->measurements) {
        setups[ofCase[each.caseIndex]].snapshots.setBit(each.snapshot);
    }
    // A lane has the number of its first setup, which collects the snapshots of all, and the newest example.
    std::vector<std::vector<Index>> lanesOfSweep(static_cast<std::size_t>(sweepNumbers.size()));
    std::vector<Index> laneOfSetup;
    for (const Setup& setup : setups) {
        const auto distanceTo = [&](Index lane) {
            const Setup& other = setups[lane];
            return std::tuple((other.snapshots & setup.snapshots).count(true) > 0,
                              other.example->config != setup.example->config,
                              other.example->device != setup.example->device);
        };
        std::vector<Index>& lanes = lanesOfSweep[setup.sweep];
        const auto nearest = std::ranges::min_element(lanes, {}, distanceTo);
        const bool isFree = nearest != lanes.end() && !std::get<0>(distanceTo(*nearest));
        const Index lane = isFree ? *nearest : lanes.emplace_back(static_cast<Index>(laneOfSetup.size()));
        setups[lane].snapshots |= setup.snapshots;
        setups[lane].example = setup.example;
        laneOfSetup.push_back(lane);
    }
    for (Index& each : ofCase) {
        each = laneOfSetup[each];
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

Pooled HistoryIndex::valueAt(const HistorySeries& series, int snapshot) const {
    using Entry = HistorySeries::Entry;
    const auto entries =
        std::ranges::equal_range(series.entries, static_cast<Index>(snapshot), {}, &Entry::snapshot);
    if (entries.size() < 2) {
        return entries.empty() ? Pooled() : Pooled::of(*log_, {&entries.front().row, 1});
    }
    Rows repeats;
    std::ranges::transform(entries, std::back_inserter(repeats), &Entry::row);
    return Pooled::of(*log_, repeats);
}

} // namespace ks
