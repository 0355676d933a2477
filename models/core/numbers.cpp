#include "models/core/numbers.h"

#include "models/core/strings.h"

#include <array>
#include <charconv>

namespace ks {

double parseNumber(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('+')) {
        text.remove_prefix(1);
    }
    double value = kMissing;
    const auto [stop, error] = std::from_chars(text.begin(), text.end(), value);
    return error == std::errc() && stop == text.end() && std::isfinite(value) ? value : kMissing;
}

bool spellsNoValue(std::string_view text) {
    constexpr std::array kSpellings{"",     "nan",  "-nan", "inf", "-inf", "infinity", "-infinity",
                                    "none", "null", "na",   "n/a", "#n/a", "-"};
    return std::ranges::any_of(kSpellings,
                               [&](const char* each) { return equalsIgnoringCase(trimmed(text), each); });
}

int toIndex(double value) {
    const bool fits = value >= 0 && value < std::numeric_limits<int>::max() && value == std::floor(value);
    return fits ? static_cast<int>(value) : kNone;
}

} // namespace ks
