#pragma once

#include "models/benchmarks/analysis/pooling.h"
#include "models/dashboard/dashboard.h"

/// What the dashboards of the kinds of benchmark log share.
namespace ks {

Tile countTile(const char* name, const QString& title, double count, const QString& rule,
               const QString& detail = {});

/// Count, least, most, mean and geomean of each metric.
Dashboard::TitledTable metricsTable(const BenchmarkLog& log, const Rows& rows);
/// Adds the table of jobs and states that gave no measurement, if there are any.
void addFailures(const BenchmarkLog& log, Dashboard& dashboard);

/// Gives the axes the range of the points, their bands and the marked line. A labelled axis keeps its own.
void fitAxes(PlotSpec& plot);
/// Sets values of `unit` in the multiple that suits them, and names that on the y axis.
void scaleToUnit(PlotSpec& plot, const QString& title, const QString& unit);
/// The meaning of points that only have a tooltip. `toolTip` must own what it reads.
std::function<Meaning(std::size_t)> toolTips(std::function<QString(std::size_t)> toolTip);

struct NamedValue {
    QString name;
    double value = kMissing;
    QString valueText;
    QString toolTip;
    QString filter;
    Ink ink = Ink::Accent;
};
/// A horizontal bar for each. Of too many it keeps the first and the last, and says so.
Chart namedBars(Chart chart, std::vector<NamedValue> values);

} // namespace ks
