#include "models/benchmarks/analysis/history_table.h"
#include "models/benchmarks/analysis/units.h"
#include "models/benchmarks/pages/kinds.h"
#include "models/benchmarks/pages/parts.h"
#include "models/core/strings.h"
#include "models/table/value_table.h"

#include <QSet>

namespace ks {
namespace {

using GridPointer = std::shared_ptr<const HistoryGrid>;
using Status = HistoryCell::Status;

Dashboard::TitledTable regressionsTable(const GridPointer& grid, std::vector<KernelRegression> regressions) {
    using Entry = KernelRegression;
    const auto varies = [&](const auto& partOf) {
        return std::ranges::any_of(
            regressions, [&](const Entry& each) { return partOf(each) != partOf(regressions.front()); });
    };
    const auto metricOf = [grid](const Entry& each) {
        return grid->log().metrics[each.line->series->metric].name;
    };
    const auto modeOf = [](const Entry& each) { return each.line->own->mode; };
    const bool isOneView = !varies(metricOf) && !varies(modeOf);
    const auto nameOf = [grid](int Regression::* snapshot) {
        return [grid, snapshot](const Entry& each) { return grid->snapshot(each.worst.*snapshot).name; };
    };
    const auto providerOf = [](const Entry& each) { return each.line->own->provider; };
    const auto gpuOf = [grid](const Entry& each) {
        return grid->log().caseOf(*each.line->reference.first).device;
    };
    const bool isOneProvider = !varies(providerOf);
    const bool isOneGpu = !varies(gpuOf);
    Rows lines;
    QSet<QString> names;
    for (const Entry& each : regressions) {
        lines.push_back(static_cast<Row>(each.line - grid->lines().data()));
        names << each.line->own->name;
    }
    const bool repeatsKernels = isOneView && isOneProvider && std::cmp_less(names.size(), regressions.size());
    ValueTable table(std::move(regressions));
    table.addText({.key = "name", .title = Text::tr("Kernel"), .widthInDigits = 28},
                  [](const Entry& each) { return each.line->own->name; });
    table.addText({.title = Text::tr("Provider"), .startsHidden = isOneProvider}, providerOf);
    table.addText({.title = Text::tr("Metric"), .startsHidden = isOneView}, metricOf);
    table.addText({.title = Text::tr("Mode"), .startsHidden = isOneView}, modeOf);
    table.addText({.title = Text::tr("Worst size"), .widthInDigits = 18},
                  [](const Entry& each) { return each.line->own->size(); });
    table.addNumber(
        {.title = Text::tr("Change"),
         .help = Text::tr("From the reference to the newest snapshot with its GPU and config"),
         .widthInDigits = 10},
        [](const Entry& each) { return each.worst.cell.share; }, formatChange);
    table.addNumber(
        {.title = Text::tr("Control"),
         .help = Text::tr("The change of the other providers between the same snapshots. If it is similar, "
                          "suspect the machine or the libraries."),
         .widthInDigits = 10},
        [](const Entry& each) { return each.worst.controlShare; }, formatChange, Text::tr("none"));
    table.addText(
        {.title = Text::tr("Sizes"),
         .help = Text::tr("How many of its sizes regressed"),
         .widthInDigits = 9,
         .alignsRight = true},
        [](const Entry& each) { return Text::tr("%L1 of %L2").arg(each.regressedSizes).arg(each.sizes); });
    constexpr int kNameDigits = 15;
    table.addText({.title = Text::tr("Began at"),
                   .help = Text::tr("From here on, every comparable snapshot is worse than the reference"),
                   .widthInDigits = kNameDigits},
                  nameOf(&Regression::began));
    table.addText({.title = Text::tr("Last good"),
                   .help = Text::tr("The comparable snapshot before that. The cause lies between the two."),
                   .widthInDigits = kNameDigits},
                  nameOf(&Regression::lastGood));
    table.addNumber(
        {.title = Text::tr("Between"),
         .help = Text::tr("Snapshots between those two that are missing, or have another GPU or config. Any "
                          "of them may have brought it."),
         .widthInDigits = 9},
        [grid](const Entry& each) {
            return static_cast<double>(std::ranges::count_if(grid->listed(), [&](int snapshot) {
                return snapshot > each.worst.lastGood && snapshot < each.worst.began;
            }));
        },
        formatCount);
    table.addText({.title = Text::tr("Last compared"),
                   .help = Text::tr("The newest comparable snapshot"),
                   .widthInDigits = kNameDigits},
                  nameOf(&Regression::newest));
    table.addText(
        {.title = Text::tr("GPU"), .widthInDigits = 22, .startsHidden = isOneGpu, .isAlwaysExported = true},
        gpuOf);
    table.addText(
        {.title = Text::tr("Config"),
         .widthInDigits = 30,
         .startsHidden = !repeatsKernels,
         .isAlwaysExported = true},
        [grid](const Entry& each) { return grid->log().caseOf(*each.line->reference.first).config; });
    return {"regressionsTable",
            Text::tr("Largest regressions"),
            Text::tr("Against %1").arg(grid->referenceTitle()),
            table.finish(),
            true,
            lines};
}

Conclusion regressionsConclusion(const HistoryGrid& grid, const Rows& rows) {
    int compared = 0;
    int regressed = 0;
    int stale = 0;
    int unconfirmed = 0;
    int noisy = 0;
    int failed = 0;
    for (const Row row : rows) {
        const HistoryLine& line = grid.lines()[row];
        const HistoryCell newest = grid.cell(line, line.newest);
        const Status status = newest.status;
        noisy += newest.is(Change::WithinSpread) ? 1 : 0;
        compared += status == Status::Compared ? 1 : 0;
        stale += status == Status::OtherGpu || status == Status::OtherConfig ? 1 : 0;
        failed += status == Status::Failed ? 1 : 0;
        regressed += line.regression || status == Status::Failed ? 1 : 0;
        unconfirmed += line.regression && line.regression->newest < line.newest ? 1 : 0;
    }
    Conclusion conclusion{.method =
                              Text::tr("A change counts if it is past %1% and the spreads do not overlap.")
                                  .arg(100 * grid.options().threshold)};
    if (regressed > 0) {
        conclusion.finding = Text::tr("%Ln size(s) regressed", nullptr, regressed);
    } else {
        conclusion.finding =
            compared > 0 ? Text::tr("Nothing regressed") : Text::tr("Nothing could be compared");
    }
    conclusion.evidence = Text::tr("against %1.").arg(grid.referenceTitle());
    if (failed > 0) {
        conclusion.evidence += u' ' + Text::tr("For %L1 of them, the newest row has no value.").arg(failed);
    }
    if (unconfirmed > 0) {
        conclusion.evidence +=
            u' ' +
            Text::tr("For %L1 of them, the last comparable snapshot is not the newest.").arg(unconfirmed);
    }
    if (noisy > 0) {
        conclusion.evidence +=
            u' ' + Text::tr("%Ln size(s) moved past the threshold, but within the spread.", nullptr, noisy);
    }
    if (stale > 0) {
        conclusion.evidence +=
            u' ' + Text::tr("The newest value of %L1 of %L2 sizes has another GPU or config "
                            "than its reference. To compare those too, choose the oldest "
                            "comparable snapshots as the reference.")
                       .arg(stale)
                       .arg(rows.size());
    }
    // The table has no column for it, so an older one would pass for the newest.
    if (!grid.listed().empty() && grid.snapshot(grid.listed().back()).isGap()) {
        conclusion.evidence += u' ' + Text::tr("The newest snapshot, %1, is missing or unreadable.")
                                          .arg(grid.snapshot(grid.listed().back()).name);
    }
    return conclusion;
}

QString kernelsWithoutProvider(const HistoryGrid& grid) {
    constexpr int kLongestList = 200;
    const QString& provider = grid.options().provider;
    std::map<Index, const Case*> lacking;
    for (Index index = 0; index < grid.log().cases.size(); ++index) {
        const Case& own = grid.log().cases[index];
        const Case*& entry = lacking.try_emplace(grid.index().kernelOf(index), &own).first->second;
        entry = own.provider == provider ? nullptr : entry;
    }
    QStringList names;
    for (const auto& [kernel, own] : lacking) {
        if (own != nullptr) {
            names << own->name;
        }
    }
    return names.isEmpty() || provider.isEmpty()
               ? QString()
               : Text::tr("Only under other providers than %1: %2.")
                     .arg(provider, excerpt(names.join(", "), kLongestList));
}

} // namespace

Dashboard regressionsDashboard(const GridPointer& grid, const Rows& rows) {
    Dashboard dashboard{.conclusions = {regressionsConclusion(*grid, rows)},
                        .gap = kernelsWithoutProvider(*grid)};
    if (std::vector<KernelRegression> regressions = largestRegressions(*grid, rows); !regressions.empty()) {
        dashboard.tables.push_back(regressionsTable(grid, std::move(regressions)));
    }
    addFailures(grid->log(), dashboard);
    return dashboard;
}

Dashboard trendDashboard(const GridPointer& grid, Row row) {
    const HistoryLine& line = grid->lines()[row];
    const Metric& metric = grid->log().metrics[line.series->metric];
    PlotSpec plot{.x = {Text::tr("snapshot, oldest first")}, .markedY = line.reference.value};
    // Only values of one GPU and config are joined by a line.
    std::map<Index, std::vector<std::pair<double, int>>> byCase;
    for (const int snapshot : grid->listed()) {
        const auto x = static_cast<double>(plot.x.labels.size());
        plot.x.labels << grid->snapshot(snapshot).name;
        if (grid->snapshot(snapshot).isGap()) {
            plot.gaps.push_back(x);
        } else if (const Pooled own = grid->cell(line, snapshot).pooled; own.exists()) {
            byCase[own.first->caseIndex].emplace_back(x, snapshot);
        }
        plot.markedX = line.regression && line.regression->began == snapshot ? x : plot.markedX;
    }
    for (const auto& [caseIndex, points] : byCase) {
        const Case& own = grid->log().cases[caseIndex];
        PlotSpec::Series series{
            joinParts({own.device, own.config == line.own->config ? QString() : own.config}),
            points.size() == 1 ? PlotSpec::Series::Kind::Points : PlotSpec::Series::Kind::MarkedLine,
            inkOfRun(plot.series.size()), static_cast<int>(plot.series.size())};
        for (const auto& [x, snapshot] : points) {
            const Pooled value = grid->cell(line, snapshot).pooled;
            series.points.emplace_back(x, value.value);
            series.band.emplace_back(value.low, value.high);
        }
        series.meaning = toolTips([grid, row, points = points](std::size_t item) {
            const HistoryLine& plotted = grid->lines()[row];
            const int snapshot = points[item].second;
            return grid->snapshot(snapshot).name + u'\n' +
                   describe(*grid, plotted, grid->cell(plotted, snapshot));
        });
        plot.series.push_back(std::move(series));
    }
    if (line.reference.exists()) {
        plot.markedYName = Text::tr("reference %1").arg(grid->snapshot(line.referenceSnapshot).name);
    }
    scaleToUnit(plot, metric.name, metric.unit);
    fitAxes(plot);
    // Noise must not fill the chart, so it spans at least the usual threshold.
    plot.y.from = std::fmin(plot.y.from, plot.markedY * (1 - BenchmarkOptions::kUsualThreshold));
    plot.y.to = std::fmax(plot.y.to, plot.markedY * (1 + BenchmarkOptions::kUsualThreshold));
    const QString began = line.regression ? Text::tr("the dashed line marks %1, where it regressed")
                                                .arg(grid->snapshot(line.regression->began).name)
                                          : QString();
    return {.charts = {{"trendChart",
                        joinParts({line.own->name, line.own->provider, line.own->mode, line.own->size()}),
                        joinParts({line.own->config, began}), std::move(plot)}}};
}

QStringList historyWarnings(const HistoryGrid& grid) {
    std::vector<bool> differs(grid.log().snapshots.size());
    for (const HistoryLine& line : grid.lines()) {
        for (const HistorySeries::Entry& entry : line.series->entries) {
            if (line.reference.exists() && entry.caseIndex != line.reference.first->caseIndex) {
                differs[entry.snapshot] = true;
            }
        }
    }
    QStringList names;
    for (const int snapshot : grid.columns()) {
        if (differs[static_cast<std::size_t>(snapshot)]) {
            names << grid.snapshot(snapshot).name;
        }
    }
    constexpr int kLongestList = 400;
    return names.isEmpty()
               ? names
               : QStringList{
                     Text::tr(
                         "These snapshots have values from another GPU or config than their reference: %1.")
                         .arg(excerpt(names.join(", "), kLongestList))};
}

} // namespace ks
