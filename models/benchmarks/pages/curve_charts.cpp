#include "models/benchmarks/pages/curve_charts.h"

#include "models/benchmarks/analysis/units.h"
#include "models/benchmarks/pages/parts.h"
#include "models/core/format.h"
#include "models/core/translate.h"

#include <algorithm>

namespace ks {
namespace {

using Axis = PlotSpec::Axis;
using Point = Panel::Point;

/// Among the labels of an axis, where another curve may have spelt it otherwise.
qsizetype placeOf(const Case& own, const QStringList& labels) {
    return std::max(labels.indexOf(own.x), labels.indexOf(own.matchX));
}

Axis xAxisOf(const Panel& panel) {
    // A sweep that grows by factors reads best on a log axis.
    constexpr double kLeastLogRange = 8;
    constexpr double kMostNumber = 1e9;
    std::vector<const Case*> sizes;
    for (const Panel::Curve& curve : panel.curves) {
        for (const Point& point : curve.points) {
            if (point.isShown) {
                sizes.push_back(point.own);
            }
        }
    }
    std::ranges::sort(sizes, [](const Case* a, const Case* b) { return isSmallerSize(*a, *b); });
    Axis axis{orElse(panel.example->xLabel, orElse(panel.example->xName, Text::tr("argument")))};
    const double least = sizes.front()->xNumber;
    const double most = sizes.back()->xNumber;
    if (least < most && most <= kMostNumber && std::ranges::all_of(sizes, &Case::isXPlainNumber)) {
        const bool isWhole =
            std::ranges::all_of(sizes, [](const Case* each) { return toIndex(each->xNumber) != kNone; });
        axis.unit = isWhole ? Axis::Unit::Count : Axis::Unit::Number;
        axis.isLog = isWhole && least > 0 && most / least >= kLeastLogRange;
        return axis;
    }
    for (const Case* each : sizes) {
        if (placeOf(*each, axis.labels) < 0) {
            axis.labels << each->x;
        }
    }
    return axis;
}

/// `valueOf` gives kMissing for a point to leave out.
PlotSpec plotOf(const BenchmarkPointer& log, const Panel& panel,
                const std::function<Pooled(const Panel::Curve&, const Point&)>& valueOf,
                const std::function<QString(double)>& heading = {}) {
    PlotSpec plot{xAxisOf(panel)};
    for (int index = -1; const Panel::Curve& curve : panel.curves) {
        ++index;
        PlotSpec::Series series{curve.label, PlotSpec::Series::Kind::MarkedLine,
                                inkOfRun(static_cast<std::size_t>(index)), index};
        std::vector<std::pair<double, Pooled>> plotted;
        for (const Point& point : curve.points) {
            if (const Pooled value = valueOf(curve, point); point.isShown && isKnown(value.value)) {
                const QStringList& labels = plot.x.labels;
                series.points.emplace_back(
                    labels.isEmpty() ? point.own->xNumber : static_cast<double>(placeOf(*point.own, labels)),
                    value.value);
                series.band.emplace_back(value.low, value.high);
                plotted.emplace_back(value.value, point.pooled);
            }
        }
        series.meaning = toolTips([log, plotted, heading](std::size_t item) {
            return (heading ? heading(plotted[item].first) + u'\n' : QString()) +
                   describe(*log, plotted[item].second);
        });
        if (!series.points.empty()) {
            plot.series.push_back(std::move(series));
        }
    }
    return plot;
}

QString conditionsOf(const Panel& panel) {
    return joinParts({panel.example->config, panel.example->device});
}

Chart valueChart(const BenchmarkPointer& log, const Panel& panel) {
    constexpr double kLeastLogRange = 30;
    PlotSpec plot = plotOf(log, panel, [](const Panel::Curve&, const Point& point) { return point.pooled; });
    scaleToUnit(plot, panel.metric->name, panel.metric->unit);
    fitAxes(plot);
    plot.y.isLog = plot.y.from > 0 && plot.y.to / plot.y.from >= kLeastLogRange && plot.x.isLog;
    plot.y.from = plot.y.isLog ? plot.y.from : std::min(0.0, plot.y.from);
    QString band;
    if (const Pooled& first = panel.curves.front().points.front().pooled; first.low < first.high) {
        band = log->formatKey == u"liger" ? Text::tr("band from 20% to 80%")
                                          : Text::tr("band of one standard deviation");
    }
    return {{},
            joinParts({panel.example->family, panel.example->mode, panel.metric->name}),
            joinParts({conditionsOf(panel), band}),
            std::move(plot)};
}

std::optional<Chart> gainChart(const BenchmarkPointer& log, const Panel& panel, const QString& over) {
    const Panel::Curve* baseline = panel.baseline(over);
    if (baseline == nullptr) {
        return std::nullopt;
    }
    const bool isSpeed = panel.metric->quantity != Quantity::Memory;
    const QString title =
        (isSpeed ? Text::tr("speedup over %1") : Text::tr("memory saved over %1")).arg(baseline->provider());
    const auto valueOf = [&](const Panel::Curve& curve, const Point& point) {
        const double gain = &curve == baseline ? kMissing : gainOver(panel, *baseline, point);
        return Pooled{isSpeed ? gain : 1 - 1 / gain};
    };
    PlotSpec plot = plotOf(log, panel, valueOf, [isSpeed, title](double value) {
        return Text::tr("%1: %2").arg(title, isSpeed ? formatSpeedup(value) : formatShare(value));
    });
    if (plot.series.empty()) {
        return std::nullopt;
    }
    plot.y = {isSpeed ? Text::tr("speedup") : Text::tr("saved"),
              isSpeed ? Axis::Unit::Speedup : Axis::Unit::Share};
    plot.markedY = isSpeed ? 1 : 0;
    plot.markedYName = baseline->provider();
    fitAxes(plot);
    return Chart{{},
                 joinParts({panel.example->family, panel.example->mode, title}),
                 conditionsOf(panel),
                 std::move(plot)};
}

} // namespace

void addCurveCharts(const BenchmarkPointer& log, const std::vector<Panel>& panels, const QString& over,
                    std::size_t most, Dashboard& dashboard) {
    const auto add = [&](Chart chart) {
        chart.name = QStringLiteral("curve%1").arg(dashboard.charts.size());
        dashboard.charts.push_back(std::move(chart));
    };
    for (auto left = static_cast<int>(panels.size()); const Panel& panel : panels) {
        if (dashboard.charts.size() >= most) {
            dashboard.gap =
                Text::tr("%Ln more chart(s) are left out. Narrow the filter or the selection to see them.",
                         nullptr, left);
            return;
        }
        add(valueChart(log, panel));
        if (std::optional<Chart> gain = gainChart(log, panel, over)) {
            add(std::move(*gain));
        }
        --left;
    }
}

} // namespace ks
