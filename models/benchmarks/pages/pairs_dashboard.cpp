#include "models/benchmarks/analysis/pairs_table.h"
#include "models/benchmarks/analysis/units.h"
#include "models/benchmarks/pages/kinds.h"
#include "models/benchmarks/pages/parts.h"
#include "models/table/value_table.h"

namespace ks {
namespace {

using PairsPointer = std::shared_ptr<const BenchmarkPairs>;

constexpr std::size_t kMostMetricsShown = 6;

QString formatRatio(double ratio) {
    return isKnown(ratio) ? formatScore(ratio) + u'×' : QString();
}

Conclusion conclusionOf(const PairedMetric& own, double threshold) {
    const int worse = own.countOf(Change::Worse);
    const int all = own.pairs + own.leftOut;
    Conclusion conclusion{
        .method =
            Text::tr("The ratio is the geomean of B over A, with a 95% bootstrap interval over the pairs. A "
                     "pair counts as changed if it is past %1% and the spreads do not overlap.")
                .arg(100 * threshold),
        .isAlarm = worse > 0};
    if (own.metric->better == Better::Neither) {
        conclusion.finding = Text::tr("%1: %2 of %Ln pair(s) changed.", nullptr, all)
                                 .arg(own.metric->name, formatCount(own.countOf(Change::Changed)));
    } else {
        conclusion.finding =
            Text::tr("%1: %2 of %Ln pair(s) regressed, and %3 improved.", nullptr, all)
                .arg(own.metric->name, formatCount(worse), formatCount(own.countOf(Change::Better)));
    }
    QStringList parts;
    if (isKnown(own.ratio.value)) {
        const QString interval =
            isKnown(own.ratio.low)
                ? Text::tr(" (%1 to %2)").arg(formatScore(own.ratio.low), formatScore(own.ratio.high))
                : QString();
        const std::array<QString, 3> ways{Text::tr("; lower is better"), Text::tr("; higher is better"),
                                          QString()};
        parts << Text::tr("B is %1 A%2%3.")
                     .arg(formatRatio(own.ratio.value), interval,
                          ways.at(static_cast<std::size_t>(own.metric->better)));
    }
    if (own.leftOut > 0) {
        parts << Text::tr("The ratio leaves out %Ln pair(s) with a value of 0 or less.", nullptr,
                          own.leftOut);
    }
    conclusion.evidence = parts.join(u' ');
    return conclusion;
}

bool hasMoved(const PairedMetric& own) {
    return own.countOf(Change::Worse) + own.countOf(Change::Better) + own.countOf(Change::Changed) > 0;
}

/// The metrics in which no pair moved share one sentence.
std::vector<Conclusion> conclusionsOf(const std::vector<PairedMetric>& metrics, double threshold) {
    const bool gathers = std::ranges::count_if(metrics, std::not_fn(hasMoved)) > 1;
    std::vector<Conclusion> conclusions;
    QStringList steady;
    for (const PairedMetric& own : metrics) {
        if (gathers && !hasMoved(own)) {
            steady << (isKnown(own.ratio.value) ? own.metric->name + u' ' + formatRatio(own.ratio.value)
                                                : own.metric->name);
        } else {
            conclusions.push_back(conclusionOf(own, threshold));
        }
    }
    if (gathers) {
        conclusions.push_back(
            {.finding = conclusions.empty() ? Text::tr("No pair changed") : Text::tr("No other pair changed"),
             .evidence = Text::tr("past %1% and the spread (B over A: %2).")
                             .arg(QString::number(100 * threshold), steady.join(", ")),
             .method = conclusionOf(metrics.front(), threshold).method});
    }
    return conclusions;
}

std::vector<Tile> tilesOf(const std::vector<PairedMetric>& metrics, BothSides<int> unmatched) {
    const auto changeTile = [&](Change change, const QString& title, const QString& rule, Tile::Tone tone) {
        int count = 0;
        for (const PairedMetric& each : metrics) {
            count += each.countOf(change);
        }
        Tile tile = countTile(changeKey(change), title, count, rule);
        tile.filter = QStringLiteral("status:") + changeKey(change);
        tile.tone = count > 0 ? tone : Tile::Tone::Normal;
        return tile;
    };
    Tile single = countTile("unmatchedTile", Text::tr("Unmatched"), unmatched[kLeft] + unmatched[kRight],
                            Text::tr("Cases that only one side has"),
                            Text::tr("%L1 in A, %L2 in B").arg(unmatched[kLeft]).arg(unmatched[kRight]));
    single.filter = "status:failed,only_a,only_b";
    return {changeTile(Change::Worse, Text::tr("Regressed"),
                       Text::tr("Pairs that got worse, past the threshold and the spread"), Tile::Tone::Bad),
            changeTile(Change::Better, Text::tr("Improved"),
                       Text::tr("Pairs that got better, past the threshold and the spread"),
                       Tile::Tone::Good),
            changeTile(Change::WithinSpread, Text::tr("Within spread"),
                       Text::tr("Pairs past the threshold whose spreads overlap"), {}),
            changeTile(Change::Same, Text::tr("Same"), Text::tr("Pairs within the threshold"), {}), single};
}

Chart ratioChart(const PairsPointer& pairs, const Rows& rows, const Metric& metric, std::size_t number) {
    PlotSpec plot{
        .x = {.isLog = true}, .y = {Text::tr("B over A"), PlotSpec::Axis::Unit::Speedup}, .markedY = 1};
    constexpr std::array kInks{Ink::Bad, Ink::Good, Ink::Accent, Ink::Warning, Ink::Slower};
    std::map<Change, Rows, std::greater<>> byChange;
    double largest = 0;
    for (const Row row : rows) {
        if (const CasePair& pair = pairs->pairs[row]; pair.metric == &metric && isKnown(pair.ratio)) {
            byChange[pair.change].push_back(row);
            largest = std::max(largest, pair.sides[kLeft].value);
        }
    }
    const ScaledUnit unit = ScaledUnit::of(metric.unit, largest);
    plot.x.title = unit.name.isEmpty() ? Text::tr("value in A") : Text::tr("value in A (%1)").arg(unit.name);
    for (const auto& [change, own] : byChange) {
        const auto index = static_cast<std::size_t>(change);
        PlotSpec::Series series{changeTitle(change), PlotSpec::Series::Kind::Points, kInks.at(index),
                                static_cast<int>(kInks.size() - 1 - index)};
        for (const Row row : own) {
            series.points.emplace_back(pairs->pairs[row].sides[kLeft].value * unit.factor,
                                       pairs->pairs[row].ratio);
        }
        series.meaning = [pairs, own = own](std::size_t item) {
            return Meaning{.toolTip = describe(*pairs, pairs->pairs[own[item]]),
                           .row = static_cast<int>(own[item]),
                           .isClickable = true};
        };
        plot.series.push_back(std::move(series));
    }
    fitAxes(plot);
    constexpr double kLeastLogRange = 4;
    plot.y.isLog = plot.y.from > 0 && plot.y.to / plot.y.from > kLeastLogRange;
    return {QStringLiteral("ratioChart%1").arg(number), metric.name, Text::tr("A point for each pair"),
            std::move(plot)};
}

void addProviderTable(const PairsPointer& pairs, const Rows& rows, const std::stop_token& stop,
                      Dashboard& dashboard) {
    using Entry = std::pair<QString, PairedMetric>;
    std::map<QString, Rows> byProvider;
    for (const Row row : rows) {
        if (pairs->pairs[row].isPaired()) {
            byProvider[pairs->pairs[row].own().provider].push_back(row);
        }
    }
    if (byProvider.size() < 2) {
        return;
    }
    std::vector<Entry> entries;
    for (const auto& [provider, own] : byProvider) {
        for (PairedMetric& metric : pairedMetrics(*pairs, own, stop)) {
            entries.emplace_back(provider, std::move(metric));
        }
    }
    std::ranges::stable_sort(entries, {}, [](const Entry& each) { return each.second.metric; });
    ValueTable table(std::move(entries));
    table.addText({.key = "provider", .title = Text::tr("Provider")}, &Entry::first);
    table.addText({.title = Text::tr("Metric"), .widthInDigits = 16},
                  [pairs](const Entry& each) { return each.second.metric->name; });
    table.addNumber(
        {.title = Text::tr("Pairs")}, [](const Entry& each) { return each.second.pairs; }, formatCount);
    table.addNumber(
        {.title = Text::tr("B over A")}, [](const Entry& each) { return each.second.ratio.value; },
        formatRatio, Text::tr("none"));
    table.addNumber(
        {.title = Text::tr("Regressed")},
        [](const Entry& each) { return each.second.countOf(Change::Worse); }, formatCount);
    table.addNumber(
        {.title = Text::tr("Improved")},
        [](const Entry& each) { return each.second.countOf(Change::Better); }, formatCount);
    dashboard.tables.push_back(
        {"providersTable", Text::tr("By provider"),
         Text::tr("If all moved alike, the machine drifted; a control divides that out"), table.finish()});
}

} // namespace

Dashboard pairsDashboard(const PairsPointer& pairs, const Rows& rows, const std::stop_token& stop) {
    const std::vector<PairedMetric> metrics = pairedMetrics(*pairs, rows, stop);
    Dashboard dashboard{.conclusions = conclusionsOf(metrics, pairs->options.threshold),
                        .tiles = tilesOf(metrics, countUnmatched(*pairs, rows))};
    for (const PairedMetric& metric : metrics) {
        if (metric.pairs > 0 && dashboard.charts.size() < kMostMetricsShown) {
            dashboard.charts.push_back(ratioChart(pairs, rows, *metric.metric, dashboard.charts.size()));
        }
    }
    const auto countOf = [&](const auto& holds) {
        return static_cast<int>(
            std::ranges::count_if(rows, [&](Row row) { return std::invoke(holds, pairs->pairs[row]); }));
    };
    const int failed = countOf(&CasePair::hasFailed);
    const int missing = countOf(&CasePair::isMissing);
    if (failed + missing > 0) {
        dashboard.tiles.back().tone = Tile::Tone::Bad;
        dashboard.conclusions.insert(
            dashboard.conclusions.begin(),
            {.finding = Text::tr("B regressed:"),
             .evidence = Text::tr("it has no value for %Ln measurement(s) of A (%1 failed, %2 missing).",
                                  nullptr, failed + missing)
                             .arg(formatCount(failed), formatCount(missing)),
             .isAlarm = true});
    } else if (metrics.empty()) {
        dashboard.conclusions.push_back(
            {.finding = Text::tr("Nothing is paired:"),
             .evidence = Text::tr("no case here is on both sides with the same metric, config and GPU.")});
    }
    addProviderTable(pairs, rows, stop, dashboard);
    return dashboard;
}

} // namespace ks
