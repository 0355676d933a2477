#include "models/benchmarks/analysis/standings.h"

#include "models/core/statistics.h"

#include <QHash>

#include <algorithm>
#include <ranges>

namespace ks {
namespace {

bool isReward(const BenchmarkLog& log, const Measurement& measurement) {
    return log.metricOf(measurement).name == QLatin1String(metrics::kReward);
}

ResultsEntry::Score scoreOf(const ResultsEntry& entry, bool perBenchmark,
                            const std::map<QString, bool>* only) {
    std::vector<double> rewards;
    std::vector<double> walltimes;
    int leftOut = 0;
    for (const ResultsEntry::Benchmark& benchmark : entry.benchmarks) {
        if (only != nullptr && !(only->contains(benchmark.name) && only->at(benchmark.name))) {
            continue;
        }
        const Geomean own = Geomean::of(benchmark.rewards);
        leftOut += own.leftOut;
        if (!perBenchmark) {
            std::ranges::copy(benchmark.rewards, std::back_inserter(rewards));
            std::ranges::copy(benchmark.walltimes, std::back_inserter(walltimes));
            continue;
        }
        rewards.push_back(own.value);
        if (!benchmark.walltimes.empty()) {
            walltimes.push_back(mean(benchmark.walltimes));
        }
    }
    ResultsEntry::Score score{Geomean::of(rewards), mean(walltimes)};
    score.reward.leftOut = leftOut;
    return score;
}

/// Makes the entries, and returns each snapshot's.
std::vector<std::size_t> groupSnapshots(const BenchmarkLog& log, bool merges,
                                        std::vector<ResultsEntry>& entries) {
    QHash<QStringList, std::size_t> places;
    std::vector<std::size_t> entryOf;
    for (const Snapshot& snapshot : log.snapshots) {
        const QStringList key{snapshot.experiment, snapshot.started, snapshot.config};
        entryOf.push_back(merges ? places.value(key, entries.size()) : entries.size());
        places.insert(key, entryOf.back());
        if (entryOf.back() == entries.size()) {
            entries.push_back({snapshot.name, &snapshot});
        }
        ResultsEntry& entry = entries[entryOf.back()];
        entry.snapshots.push_back(static_cast<Index>(entryOf.size() - 1));
        if (entry.snapshots.size() > 1) {
            entry.name = QStringLiteral("%1 (+%2)")
                             .arg(entry.first->name, QString::number(entry.snapshots.size() - 1));
        }
    }
    return entryOf;
}

void collect(const BenchmarkLog& log, const Rows& rows, const Rows& counted,
             const std::vector<std::size_t>& entryOf, std::vector<ResultsEntry>& entries) {
    std::vector<std::map<QString, ResultsEntry::Benchmark>> benchmarks(entries.size());
    // The reward and the walltime of one result share their circumstances.
    std::vector<bool> isCounted(log.circumstances.size());
    for (const Row row : counted) {
        const Measurement& each = log.measurements[row];
        ResultsEntry::Benchmark& benchmark = benchmarks[entryOf[each.snapshot]][log.caseOf(each).family];
        (isReward(log, each) ? benchmark.rewards : benchmark.walltimes).push_back(each.value);
        benchmark.results += isCounted[each.circumstances] ? 0 : 1;
        isCounted[each.circumstances] = true;
    }
    // Leaving rewards of 0 out must not make an entry look as if it had solved them.
    std::vector<QHash<QString, int>> rewardsLogged(entries.size());
    for (const Row row : rows) {
        if (const Measurement& each = log.measurements[row]; isReward(log, each)) {
            ++rewardsLogged[entryOf[each.snapshot]][log.caseOf(each).family];
        }
    }
    // A failure has no measurement to filter by, so under a filter it counts where its benchmark is shown.
    const bool isFiltered = rows.size() < log.measurements.size();
    for (const FailedJob& failure : log.failures) {
        auto& own = benchmarks[entryOf[failure.snapshot]];
        if (failure.metric != QLatin1String(metrics::kWalltime) &&
            (!isFiltered || own.contains(failure.own.family))) {
            ++own[failure.own.family].failures;
        }
    }
    for (std::size_t index = 0; index < entries.size(); ++index) {
        ResultsEntry& entry = entries[index];
        for (auto& [name, benchmark] : benchmarks[index]) {
            benchmark.name = name;
            entry.results += benchmark.results;
            entry.failures += benchmark.failures;
            entry.solved += firstKnown(shareOf(Geomean::of(benchmark.rewards).count,
                                               rewardsLogged[index].value(name) + benchmark.failures),
                                       0);
            entry.benchmarks.push_back(std::move(benchmark));
        }
    }
    std::erase_if(entries, [&](const ResultsEntry& entry) { return isFiltered && entry.benchmarks.empty(); });
}

/// For each benchmark that any solved, whether all did that solved any.
std::map<QString, bool> solvedByAll(std::span<const ResultsEntry> entries) {
    std::map<QString, int> holders;
    for (const ResultsEntry& entry : entries) {
        for (const ResultsEntry::Benchmark& benchmark : entry.benchmarks) {
            if (Geomean::of(benchmark.rewards).count > 0) {
                ++holders[benchmark.name];
            }
        }
    }
    const auto contenders =
        std::ranges::count_if(entries, [](const ResultsEntry& each) { return each.solved > 0; });
    std::map<QString, bool> isShared;
    for (const auto& [name, count] : holders) {
        isShared[name] = count == contenders;
    }
    return isShared;
}

/// A geomean leaves failures out, so it orders only entries that solved equally much.
void rank(std::vector<ResultsEntry>& entries, bool perBenchmark) {
    constexpr double kDust = 1e-12;
    std::ranges::stable_sort(entries, std::greater(), &ResultsEntry::solved);
    for (auto first = entries.begin(); first != entries.end() && first->solved > 0;) {
        const std::span peers(first, std::find_if(first, entries.end(), [&](const ResultsEntry& each) {
                                  return each.solved * (1 + kDust) < first->solved;
                              }));
        const std::map<QString, bool> isShared = solvedByAll(peers);
        std::vector<double> rewards;
        for (const ResultsEntry& entry : peers) {
            rewards.push_back(scoreOf(entry, perBenchmark, &isShared).reward.value);
        }
        for (std::size_t index = 0; ResultsEntry & entry : peers) {
            const double own = rewards[index++] * (1 + kDust);
            entry.rank = 1 + static_cast<int>(
                                 first - entries.begin() +
                                 std::ranges::count_if(rewards, [own](double other) { return other > own; }));
        }
        std::ranges::stable_sort(peers, {}, &ResultsEntry::rank);
        first += std::ssize(peers);
    }
}

} // namespace

int ResultsEntry::benchmarksWithResults() const {
    return static_cast<int>(std::ranges::count_if(benchmarks, &Benchmark::results));
}

double ResultsEntry::secondsLeft(int total) const {
    return total > 0 ? std::max(0, total - results) * whole.walltime : kMissing;
}

Rows countedResults(const BenchmarkLog& log, Rows rows, const BenchmarkOptions& options) {
    if (options.withoutZeroRewards) {
        std::vector<bool> isZero(log.circumstances.size());
        for (const Measurement& each : log.measurements) {
            isZero[each.circumstances] =
                isZero[each.circumstances] || (each.value == 0 && isReward(log, each));
        }
        std::erase_if(rows, [&](Row row) { return isZero[log.measurements[row].circumstances]; });
    }
    return rows;
}

Standings standingsOf(const BenchmarkLog& log, const Rows& rows, const BenchmarkOptions& options) {
    const bool isAutotuning = log.kind == BenchmarkLog::Kind::Autotuning;
    Standings standings;
    std::vector<ResultsEntry>& entries = standings.entries;
    collect(log, rows, countedResults(log, rows, options),
            groupSnapshots(log, isAutotuning && !options.perFolder, entries), entries);
    for (ResultsEntry& entry : entries) {
        entry.whole = scoreOf(entry, isAutotuning, nullptr);
    }
    const std::map<QString, bool> isShared = solvedByAll(entries);
    standings.sharedBenchmarks = static_cast<int>(std::ranges::count(std::views::values(isShared), true));
    standings.setsDiffer = standings.sharedBenchmarks < std::ssize(isShared);
    for (ResultsEntry& entry : entries) {
        entry.shared = scoreOf(entry, isAutotuning, &isShared);
    }
    rank(entries, isAutotuning);
    return standings;
}

} // namespace ks
