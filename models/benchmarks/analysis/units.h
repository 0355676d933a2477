#pragma once

#include "models/benchmarks/analysis/pooling.h"

/// Measurements as people read them. A missing number gives an empty string.
namespace ks {

/// The multiple of a unit that suits values of some size.
struct ScaledUnit {
    double factor = 1;
    QString name;

    static ScaledUnit of(const QString& unit, double size);
};

QString formatValue(double value, const QString& unit);
/// With the digits that tell ratios and rewards near 1 apart.
QString formatScore(double value);
/// The same, but a whole number has no decimals.
QString formatPrecise(double value);
/// "+12%"
QString formatChange(double share);
/// "1 h 20 min"
QString formatDuration(double seconds);

/// Its value, spread and repeats, and all that the log says about it, a line each.
QString describe(const BenchmarkLog& log, const Pooled& pooled);
/// Says how many values a geomean left out, if any.
QString leftOutNote(int count);

} // namespace ks
