#pragma once

#include <cmath>
#include <limits>
#include <string_view>

namespace ks {

/// A number that is not known. Every comparison with it is false.
inline constexpr double kMissing = std::numeric_limits<double>::quiet_NaN();

/// An index, level or count that is not known.
inline constexpr int kNone = -1;

inline bool isKnown(double value) {
    return !std::isnan(value);
}

/// Logs spell "not measured" as -1, 0, NaN or infinity.
inline double measured(double value) {
    return std::isfinite(value) && value > 0 ? value : kMissing;
}

inline double firstKnown(double preferred, double fallback) {
    return isKnown(preferred) ? preferred : fallback;
}

template <typename Part, typename Whole>
double shareOf(Part part, Whole whole) {
    return whole > 0 ? static_cast<double>(part) / static_cast<double>(whole) : kMissing;
}

inline double numberOrMissing(int index) {
    return index == kNone ? kMissing : index;
}

/// The finite number that all of `text` spells, in any locale; else kMissing.
double parseNumber(std::string_view text);
/// Whether it is one of the ways in which logs say that there is no number.
bool spellsNoValue(std::string_view text);

/// `value` if it is a whole number from 0 that fits an int; else kNone.
int toIndex(double value);

} // namespace ks
