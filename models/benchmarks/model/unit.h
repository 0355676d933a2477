#pragma once

#include <QString>

#include <cstdint>

namespace ks {

/// What a metric measures. Less time, less memory and a higher rate are better.
enum class Quantity : std::uint8_t { Other, Time, Memory, Rate };

/// The one unit that stands for all of a dimension: ms, MB, GB/s, TFLOPS, tokens/s and so on.
struct CommonUnit {
    Quantity quantity = Quantity::Other;
    QString name;
    double factor = 1; ///< From the unit as written to this one.

    /// A unit that is not known stands for itself.
    static CommonUnit of(const QString& written);
};

/// The name tells where the unit does not, as for a counter called "tokens_per_second".
Quantity quantityOf(const QString& name, const QString& unit);

/// How many seconds a unit of time has; kMissing for any other unit.
double secondsIn(const QString& unit);

} // namespace ks
