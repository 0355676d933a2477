#include "models/benchmarks/pages/parts.h"

#include "models/benchmarks/analysis/metric_summary.h"
#include "models/benchmarks/analysis/units.h"
#include "models/core/strings.h"
#include "models/table/value_table.h"

namespace ks {
namespace {

struct Extent {
    double least = kMissing;
    double most = kMissing;

    void add(double value) {
        least = std::fmin(least, value);
        most = std::fmax(most, value);
    }

    void applyTo(PlotSpec::Axis& axis) const {
        axis.isLog = axis.isLog && least > 0;
        axis.from = firstKnown(least, 0);
        axis.to = firstKnown(most, 1);
        axis.startsRound = axis.unit != PlotSpec::Axis::Unit::Count;
        // Values that differ only by rounding must not fill the chart.
        if (const double leastSpan = std::abs(axis.to) / 50;
            !axis.isLog && axis.startsRound && axis.to - axis.from < leastSpan) {
            axis.from -= leastSpan / 2;
            axis.to += leastSpan / 2;
        }
    }
};

Extent heightOf(const PlotSpec& plot) {
    Extent y{plot.markedY, plot.markedY};
    for (const PlotSpec::Series& series : plot.series) {
        for (const QPointF& point : series.points) {
            y.add(point.y());
        }
        for (const auto& [low, high] : series.band) {
            y.add(low);
            y.add(high);
        }
    }
    return y;
}

} // namespace

Tile countTile(const char* name, const QString& title, double count, const QString& rule,
               const QString& detail) {
    return {.name = name,
            .title = title,
            .value = formatCount(count),
            .absent = Text::tr("not logged"),
            .detail = detail,
            .rule = rule};
}

Dashboard::TitledTable metricsTable(const BenchmarkLog& log, const Rows& rows) {
    ValueTable table(summariseMetrics(log, rows));
    table.addText({.key = "metric", .title = Text::tr("Metric")},
                  [](const MetricSummary& each) { return each.metric.name; });
    table.addText({.title = Text::tr("Unit"), .widthInDigits = 6},
                  [](const MetricSummary& each) { return each.metric.unit; });
    table.addNumber({.title = Text::tr("Count")}, &MetricSummary::count, formatCount);
    constexpr int kWidth = 12;
    table.addNumber({.title = Text::tr("Min"), .widthInDigits = kWidth}, &MetricSummary::least,
                    formatPrecise);
    table.addNumber({.title = Text::tr("Max"), .widthInDigits = kWidth}, &MetricSummary::most, formatPrecise);
    table.addNumber({.title = Text::tr("Mean"), .widthInDigits = kWidth}, &MetricSummary::mean,
                    formatPrecise);
    table.addNumber(
        {.title = Text::tr("Geomean"), .help = Text::tr("Of the values above 0"), .widthInDigits = kWidth},
        [](const MetricSummary& each) { return each.geomean.value; }, formatPrecise, Text::tr("none"));
    const auto leftOut = [](const MetricSummary& each) { return each.geomean.leftOut; };
    table.addNumber({.title = Text::tr("Left out"),
                     .help = Text::tr("Values of 0 or less, which the geomean omits"),
                     .startsHidden = std::ranges::none_of(*table.values(), leftOut)},
                    leftOut, formatCount);
    return {"metricsTable", Text::tr("Metrics"), Text::tr("Over all measurements shown"), table.finish()};
}

void addFailures(const BenchmarkLog& log, Dashboard& dashboard) {
    if (log.failures.empty()) {
        return;
    }
    QStringList sources;
    for (const Snapshot& snapshot : log.snapshots) {
        sources << snapshot.name;
    }
    ValueTable table(log.failures);
    table.addText({.title = Text::tr("Message")}, &FailedJob::message);
    table.addText({.title = Text::tr("Kind"), .widthInDigits = 14}, &FailedJob::kind);
    table.addText({.title = Text::tr("Case"), .widthInDigits = 36}, &FailedJob::name);
    table.addText({.title = Text::tr("Experiment"), .widthInDigits = 24, .startsHidden = sources.size() == 1},
                  [sources](const FailedJob& failure) { return sources[failure.snapshot]; });
    dashboard.tables.push_back({"failuresTable", Text::tr("Not measured"),
                                Text::tr("%Ln case(s) that failed or were skipped, whatever the filter",
                                         nullptr, static_cast<int>(log.failures.size())),
                                table.finish()});
}

void fitAxes(PlotSpec& plot) {
    Extent x;
    for (const PlotSpec::Series& series : plot.series) {
        for (const QPointF& point : series.points) {
            x.add(point.x());
        }
    }
    x.applyTo(plot.x);
    heightOf(plot).applyTo(plot.y);
}

void scaleToUnit(PlotSpec& plot, const QString& title, const QString& unit) {
    const Extent y = heightOf(plot);
    const ScaledUnit scaled = ScaledUnit::of(unit, std::fmax(std::abs(y.least), std::abs(y.most)));
    plot.y.title = scaled.name.isEmpty() ? title : Text::tr("%1 (%2)").arg(title, scaled.name);
    plot.markedY *= scaled.factor;
    for (PlotSpec::Series& series : plot.series) {
        for (QPointF& point : series.points) {
            point.ry() *= scaled.factor;
        }
        for (auto& [low, high] : series.band) {
            low *= scaled.factor;
            high *= scaled.factor;
        }
    }
}

std::function<Meaning(std::size_t)> toolTips(std::function<QString(std::size_t)> toolTip) {
    return [toolTip = std::move(toolTip)](std::size_t item) { return Meaning{toolTip(item)}; };
}

Chart namedBars(Chart chart, std::vector<NamedValue> values) {
    constexpr std::ptrdiff_t kMostAtEachEnd = 20;
    if (std::ssize(values) > 2 * kMostAtEachEnd) {
        chart.subtitle =
            joinParts({chart.subtitle,
                       Text::tr("the first and last %1 of %L2").arg(kMostAtEachEnd).arg(values.size())});
        values.erase(values.begin() + kMostAtEachEnd, values.end() - kMostAtEachEnd);
    }
    BarChartSpec spec{.orientation = Qt::Horizontal};
    for (const NamedValue& each : values) {
        const double length = std::fmax(0, each.value);
        spec.fullScale = std::fmax(spec.fullScale, length);
        spec.bars.push_back({each.name,
                             each.valueText,
                             {{length, each.ink, each.toolTip,
                               each.filter.isEmpty() ? std::nullopt : std::optional(each.filter)}}});
    }
    chart.spec = std::move(spec);
    return chart;
}

} // namespace ks
