#pragma once

#include "models/analysis/benchmarks/pooling.h"
#include "models/boards/board.h"

/// What the boards of the kinds of benchmark log share.
namespace ks {

Figure countTile(const char* name, const QString& title, double count, const QString& rule,
                 const QString& detail = {});

/// Count, least, most, mean and geomean of each metric.
Board::TitledTable metricsTable(const BenchmarkLog& log, const Rows& rows);
/// Adds the table of jobs and states that gave no measurement, if there are any.
void addFailures(const BenchmarkLog& log, Board& board);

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
