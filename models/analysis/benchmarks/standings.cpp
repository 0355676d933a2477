#include "models/analysis/benchmarks/standings.h"

#include "models/analysis/statistics.h"

#include <QHash>

#include <algorithm>
#include <set>

namespace ks {
namespace {

bool isReward(const BenchmarkLog& log, const Measurement& measurement) {
    return log.metricOf(measurement).name == QLatin1String(metrics::kReward);
}

ResultsEntry::Score scoreOf(const ResultsEntry& entry, bool perBenchmark, const std::set<QString>* only) {
    std::vector<double> rewards;
    std::vector<double> walltimes;
    int leftOut = 0;
    for (const ResultsEntry::Benchmark& benchmark : entry.benchmarks) {
        if (only != nullptr && !only->contains(benchmark.name)) {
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
    // A failure has no measurement to filter by, so under a filter it counts where its benchmark is shown.
    const bool isFiltered = rows.size() < log.measurements.size();
    for (const FailedJob& failure : log.failures) {
        auto& own = benchmarks[entryOf[failure.snapshot]];
        if (!isFiltered || own.contains(failure.name)) {
            ++own[failure.name].failures;
        }
    }
    for (std::size_t index = 0; ResultsEntry & entry : entries) {
        for (auto& [name, benchmark] : benchmarks[index++]) {
            benchmark.name = name;
            entry.results += benchmark.results;
            entry.failures += benchmark.failures;
            entry.benchmarks.push_back(std::move(benchmark));
        }
    }
    std::erase_if(entries, [&](const ResultsEntry& entry) { return isFiltered && entry.benchmarks.empty(); });
}

std::set<QString> sharedBenchmarks(Standings& standings) {
    std::map<QString, int> holders;
    int contenders = 0;
    for (const ResultsEntry& entry : standings.entries) {
        contenders += entry.whole.reward.count > 0 ? 1 : 0;
        for (const ResultsEntry::Benchmark& benchmark : entry.benchmarks) {
            if (Geomean::of(benchmark.rewards).count > 0) {
                ++holders[benchmark.name];
            }
        }
    }
    std::set<QString> shared;
    for (const auto& [name, count] : holders) {
        if (count == contenders) {
            shared.insert(name);
        }
    }
    standings.sharedBenchmarks = static_cast<int>(shared.size());
    standings.setsDiffer = shared.size() < holders.size();
    return shared;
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
    const std::set<QString> shared = sharedBenchmarks(standings);
    for (ResultsEntry& entry : entries) {
        entry.shared = scoreOf(entry, isAutotuning, &shared);
    }
    std::ranges::stable_sort(entries, std::greater(), [](const ResultsEntry& entry) {
        return firstKnown(entry.shared.reward.value, 0);
    });
    for (ResultsEntry& entry : entries) {
        const double own = entry.shared.reward.value;
        if (isKnown(own)) {
            entry.rank = 1 + static_cast<int>(std::ranges::count_if(entries, [&](const ResultsEntry& other) {
                             return other.shared.reward.value > own * (1 + 1e-12);
                         }));
        }
    }
    return standings;
}

} // namespace ks
