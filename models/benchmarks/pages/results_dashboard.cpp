#include "models/benchmarks/analysis/standings.h"
#include "models/benchmarks/analysis/units.h"
#include "models/benchmarks/pages/kinds.h"
#include "models/benchmarks/pages/parts.h"
#include "models/core/statistics.h"
#include "models/table/filter_terms.h"
#include "models/table/value_table.h"

namespace ks {
namespace {

using Benchmark = ResultsEntry::Benchmark;

/// Lets the last column show each of an entry's benchmarks when the entry is expanded.
void showPerBenchmark(ValueTable<ResultsEntry>& table, std::function<QString(const Benchmark&)> text) {
    Column& column = table.table().columns.back();
    column.cell = [own = column.cell, entries = table.values(), text = std::move(text)](const Place& place) {
        if (place.detail == kNone) {
            return own(place);
        }
        return text ? Cell{text((*entries)[place.row].benchmarks[static_cast<std::size_t>(place.detail)]),
                           Cell::Tone::Muted}
                    : Cell();
    };
}

Dashboard::TitledTable standingsTable(const BenchmarkPointer& log, const Standings& standings,
                                      const BenchmarkOptions& options) {
    const bool isAutotuning = log->kind == BenchmarkLog::Kind::Autotuning;
    const QString pooling = isAutotuning ? Text::tr("Of each benchmark first, then across benchmarks")
                                         : Text::tr("Over all of its results");
    const QString byRank =
        Text::tr("Ranked by the benchmarks solved, and then by the reward on those that equals share");
    const bool solvedDiffer = std::ranges::any_of(standings.entries, [&](const ResultsEntry& each) {
        return each.solved != standings.entries.front().solved;
    });
    ValueTable table(standings.entries);
    const auto addCount = [&](Column column, std::function<double(const ResultsEntry&)> count,
                              int Benchmark::* part) {
        table.addNumber(std::move(column), std::move(count), formatCount, {});
        showPerBenchmark(table, [part](const Benchmark& each) {
            return part != nullptr ? formatCount(each.*part) : QString();
        });
    };
    table.addText({.title = isAutotuning ? Text::tr("Experiment") : Text::tr("Entry"), .widthInDigits = 28},
                  &ResultsEntry::name);
    showPerBenchmark(table, &Benchmark::name);
    addCount(
        {.title = Text::tr("Rank"),
         .help = byRank,
         .widthInDigits = 5,
         .startsHidden = standings.entries.size() < 2},
        [](const ResultsEntry& each) { return numberOrMissing(each.rank); }, nullptr);
    addCount({.title = Text::tr("Benchmarks")}, &ResultsEntry::benchmarksWithResults, nullptr);
    table.addNumber({.title = Text::tr("Solved"),
                     .help = Text::tr(
                         "Its benchmarks, each counted by the share of its tries that gave a reward above 0"),
                     .startsHidden = !solvedDiffer},
                    &ResultsEntry::solved, formatPrecise);
    showPerBenchmark(table, {});
    addCount({.title = Text::tr("Results")}, &ResultsEntry::results, &Benchmark::results);
    addCount(
        {.title = Text::tr("Failures"),
         .startsHidden = !isAutotuning && std::ranges::none_of(standings.entries, &ResultsEntry::failures)},
        &ResultsEntry::failures, &Benchmark::failures);
    table.addNumber(
        {.title = Text::tr("Walltime"), .help = Text::tr("The mean. %1.").arg(pooling), .widthInDigits = 10},
        [](const ResultsEntry& each) { return each.whole.walltime; }, formatSeconds);
    showPerBenchmark(table, [](const Benchmark& each) { return formatSeconds(mean(each.walltimes)); });
    table.addNumber(
        {.title = Text::tr("Reward"), .help = Text::tr("The geomean. %1.").arg(pooling)},
        [](const ResultsEntry& each) { return each.whole.reward.value; }, formatScore, Text::tr("none"));
    showPerBenchmark(table,
                     [](const Benchmark& each) { return formatScore(Geomean::of(each.rewards).value); });
    table.addNumber(
        {.title = Text::tr("On shared"),
         .help = Text::tr("The geomean reward on the benchmarks that all have"),
         .startsHidden = !standings.setsDiffer},
        [](const ResultsEntry& each) { return each.shared.reward.value; }, formatScore, Text::tr("none"));
    showPerBenchmark(table, {});
    const auto leftOut = [](const ResultsEntry& each) { return each.whole.reward.leftOut; };
    addCount({.title = Text::tr("Left out"),
              .help = Text::tr("Rewards of 0 or less, which the geomean omits"),
              .startsHidden = std::ranges::none_of(standings.entries, leftOut)},
             leftOut, nullptr);
    table.addNumber(
        {.title = Text::tr("Time left"), .widthInDigits = 12, .startsHidden = options.total == 0},
        [total = options.total](const ResultsEntry& each) { return each.secondsLeft(total); },
        formatDuration);
    showPerBenchmark(table, {});
    table.addText({.title = Text::tr("Config"), .widthInDigits = 26, .startsHidden = !isAutotuning},
                  [log](const ResultsEntry& each) { return each.first->config; });
    showPerBenchmark(table, {});
    Column& name = table.table().columns.front();
    name.cell = [own = name.cell, entries = table.values()](const Place& place) {
        Cell cell = own(place);
        cell.note = (*entries)[place.row].first->config;
        return cell;
    };
    table.table().detailCount = [entries = table.values()](Row row) {
        return static_cast<int>((*entries)[row].benchmarks.size());
    };
    const QString basis = standings.setsDiffer || solvedDiffer ? byRank : pooling;
    return {"standingsTable", isAutotuning ? Text::tr("Experiments") : Text::tr("Leaderboard"), basis,
            table.finish(), true};
}

std::vector<Tile> progressTiles(const ResultsEntry& entry, int total) {
    Tile results = countTile("completedTile", Text::tr("Completed"), entry.results,
                             Text::tr("Results that have been read"),
                             Text::tr("on %Ln benchmark(s)", nullptr, entry.benchmarksWithResults()));
    if (total > 0) {
        results.value = Text::tr("%L1 of %L2").arg(entry.results).arg(total);
        results.detail = formatShare(shareOf(entry.results, total));
        results.isPair = true;
    }
    return {results,
            {.name = "timeLeftTile",
             .title = Text::tr("Time left"),
             .value = formatDuration(entry.secondsLeft(total)),
             .absent = total > 0 ? Text::tr("not known yet") : Text::tr("needs the total"),
             .rule = Text::tr(
                 "The results still to come, times the mean walltime. It assumes one job at a time.")},
            {.name = "walltimeTile",
             .title = Text::tr("Mean walltime"),
             .value = formatSeconds(entry.whole.walltime),
             .absent = Text::tr("not logged"),
             .rule = Text::tr("Over the results so far")},
            {.name = "rewardTile",
             .title = Text::tr("Geomean reward"),
             .value = formatScore(entry.whole.reward.value),
             .absent = Text::tr("not logged"),
             .detail = leftOutNote(entry.whole.reward.leftOut),
             .rule = Text::tr("Over the rewards above 0 so far")}};
}

Chart rewardBars(const ResultsEntry& entry) {
    std::vector<NamedValue> values;
    for (const Benchmark& each : entry.benchmarks) {
        if (const double reward = Geomean::of(each.rewards).value; isKnown(reward)) {
            values.push_back({each.name, reward, formatScore(reward),
                              Text::tr("%1: %2 over %Ln result(s)", nullptr, each.results)
                                  .arg(each.name, formatScore(reward)),
                              "name:" + quoteFilterValue(each.name), reward > 1 ? Ink::Good : Ink::Slower});
        }
    }
    std::ranges::stable_sort(values, std::greater(), &NamedValue::value);
    return namedBars({"rewardBars", Text::tr("Reward by benchmark"), Text::tr("The geomean of its results")},
                     std::move(values));
}

Chart tradeOffChart(const Standings& standings) {
    constexpr std::size_t kMostNamed = 12;
    PlotSpec plot{.x = {.title = Text::tr("mean walltime (s)")}, .y = {Text::tr("geomean reward")}};
    for (const ResultsEntry& entry : standings.entries) {
        const std::size_t index = plot.series.size();
        const QString toolTip = Text::tr("%1: reward %2 in %3")
                                    .arg(entry.name, formatScore(entry.shared.reward.value),
                                         formatSeconds(entry.shared.walltime));
        if (isKnown(entry.shared.reward.value) && isKnown(entry.shared.walltime)) {
            plot.series.push_back({index < kMostNamed ? entry.name : QString(),
                                   PlotSpec::Series::Kind::Points,
                                   index < kMostNamed ? inkOfRun(index) : Ink::Slower,
                                   static_cast<int>(index),
                                   {{entry.shared.walltime, entry.shared.reward.value}},
                                   toolTips([toolTip](std::size_t) { return QString(toolTip); })});
        }
    }
    fitAxes(plot);
    plot.x.from = 0;
    return {"tradeOffChart", Text::tr("Reward against walltime"),
            Text::tr("On the benchmarks that all share"), std::move(plot)};
}

} // namespace

Dashboard resultsDashboard(const BenchmarkPointer& log, const Rows& rows, const BenchmarkOptions& options) {
    const Standings standings = standingsOf(*log, rows, options);
    Dashboard dashboard{.tables = {standingsTable(log, standings, options)}};
    if (standings.entries.size() == 1) {
        const ResultsEntry& entry = standings.entries.front();
        dashboard.tiles = progressTiles(entry, options.total);
        dashboard.tables.front().leads = false;
        if (entry.whole.reward.count > 0) {
            dashboard.charts.push_back(rewardBars(entry));
        }
    } else if (standings.sharedBenchmarks == 0) {
        dashboard.gap =
            Text::tr("No benchmark has a reward in every entry, so their rewards cannot be compared.");
    } else if (Chart chart = tradeOffChart(standings); !std::get<PlotSpec>(chart.spec).series.empty()) {
        dashboard.charts.push_back(std::move(chart));
    }
    addFailures(*log, dashboard);
    return dashboard;
}

} // namespace ks
