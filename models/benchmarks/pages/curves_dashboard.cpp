#include "models/benchmarks/analysis/units.h"
#include "models/benchmarks/pages/curve_charts.h"
#include "models/benchmarks/pages/kinds.h"
#include "models/benchmarks/pages/parts.h"
#include "models/table/filter_terms.h"
#include "models/table/value_table.h"

#include <QSet>

namespace ks {
namespace {

QStringList distinctIn(const BenchmarkLog& log, const Rows& rows, QString Case::* part) {
    QSet<QString> found;
    for (const Row row : rows) {
        found.insert(log.caseOf(log.measurements[row]).*part);
    }
    found.remove({});
    QStringList values = found.values();
    values.sort();
    return values;
}

void addCountTiles(const BenchmarkLog& log, const Rows& rows, Dashboard& dashboard) {
    dashboard.tiles = {countTile("measurementsTile", Text::tr("Measurements"),
                                 static_cast<double>(rows.size()), Text::tr("Values that pass the filter")),
                       countTile("benchmarksTile", Text::tr("Benchmarks"),
                                 static_cast<double>(distinctIn(log, rows, &Case::family).size()),
                                 Text::tr("Distinct names, without their parameters"))};
    const auto addNames = [&](const char* name, const QString& title, QString Case::* part) {
        if (const QStringList names = distinctIn(log, rows, part); !names.isEmpty()) {
            dashboard.tiles.push_back(countTile(name, title, static_cast<double>(names.size()),
                                                names.join(u'\n'), names.join(", ")));
        }
    };
    addNames("providersTile", Text::tr("Providers"), &Case::provider);
    addNames("gpusTile", Text::tr("GPUs"), &Case::device);
}

Dashboard::TitledTable gainsTable(std::vector<Gain> gains) {
    ValueTable table(std::move(gains));
    table.addText({.key = "name", .title = Text::tr("Kernel")}, &Gain::kernel);
    table.addText({.title = Text::tr("Mode"), .widthInDigits = 10}, &Gain::mode);
    table.addText({.title = Text::tr("Provider"), .widthInDigits = 13}, &Gain::provider);
    table.addText({.title = Text::tr("Over"), .widthInDigits = 12}, &Gain::over);
    table.addText(
        {.title = Text::tr("GPU"), .widthInDigits = 24, .startsHidden = true, .isAlwaysExported = true},
        &Gain::device);
    table.addNumber({.title = Text::tr("Speedup"),
                     .help = Text::tr("The geomean over sizes and configs of the other's time over its own")},
                    &Gain::speedup, formatSpeedup, {});
    table.addNumber({.title = Text::tr("Memory saved"),
                     .help = Text::tr("1 minus the geomean of its memory over the other's")},
                    &Gain::memorySaving, formatShare, {});
    return {"gainsTable", Text::tr("Speedup and memory saving"),
            Text::tr("Each pair has the same size, config and GPU"), table.finish()};
}

/// Of one provider, over all of its modes and GPUs.
void addGainCharts(const std::vector<Gain>& gains, Dashboard& dashboard) {
    QStringList providers;
    for (const Gain& gain : gains) {
        providers << gain.provider;
    }
    const QString provider = usualProvider(providers);
    std::map<QString, Gain> byKernel;
    for (const Gain& gain : gains) {
        if (gain.provider == provider) {
            Gain& all = byKernel[gain.kernel];
            all.over = all.over.isEmpty() || all.over == gain.over ? gain.over : Text::tr("its baselines");
            std::ranges::copy(gain.speedups, std::back_inserter(all.speedups));
            std::ranges::copy(gain.memoryFactors, std::back_inserter(all.memoryFactors));
        }
    }
    const auto addChart = [&](Chart chart, double (Gain::*valueOf)() const, QString (*format)(double),
                              double even) {
        std::vector<NamedValue> values;
        for (const auto& [kernel, gain] : byKernel) {
            if (const double value = (gain.*valueOf)(); isKnown(value)) {
                values.push_back({kernel, value, format(value),
                                  Text::tr("%1: %2 over %3").arg(kernel, format(value), gain.over),
                                  "name:" + quoteFilterValue(kernel),
                                  value > even ? Ink::Good : Ink::Slower});
            }
        }
        std::ranges::stable_sort(values, std::greater(), &NamedValue::value);
        if (!values.empty()) {
            dashboard.charts.push_back(namedBars(std::move(chart), std::move(values)));
        }
    };
    const QString subtitle = Text::tr("Geomean over sizes and modes");
    addChart({"speedupBars", Text::tr("Speedup of %1").arg(provider), subtitle}, &Gain::speedup,
             formatSpeedup, 1);
    addChart({"savingBars", Text::tr("Memory saved by %1").arg(provider), subtitle}, &Gain::memorySaving,
             formatShare, 0);
}

} // namespace

Dashboard curvesOverview(const BenchmarkPointer& log, const Rows& rows, const BenchmarkOptions& options) {
    constexpr std::size_t kMostCharts = 12;
    Dashboard dashboard;
    addCountTiles(*log, rows, dashboard);
    std::vector<Panel> panels = panelsOf(*log, rows);
    if (std::vector<Gain> gains = gainsOf(panels, options.over); !gains.empty()) {
        addGainCharts(gains, dashboard);
        dashboard.tables.push_back(gainsTable(std::move(gains)));
    } else if (!panels.empty()) {
        std::erase_if(panels, [first = panels.front().metric](const Panel& panel) {
            return panel.metric != first || std::ranges::none_of(panel.curves, [](const Panel::Curve& curve) {
                       return curve.points.size() > 1;
                   });
        });
        addCurveCharts(log, panels, options.over, kMostCharts, dashboard);
    }
    dashboard.tables.push_back(metricsTable(*log, rows));
    addFailures(*log, dashboard);
    return dashboard;
}

Dashboard curvesDashboard(const BenchmarkPointer& log, const Rows& rows, const BenchmarkOptions& options,
                          std::size_t mostCharts) {
    Dashboard dashboard;
    addCurveCharts(log, panelsOf(*log, rows), options.over, mostCharts, dashboard);
    return dashboard;
}

} // namespace ks
