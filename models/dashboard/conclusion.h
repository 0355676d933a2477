#pragma once

#include <QString>

#include <array>

namespace ks {

/// One sentence on whether B beat A, or on a re-run.
struct Conclusion {
    enum class Result : std::uint8_t { Unknown, Unclear, ABetter, BBetter };

    Result result = Result::Unknown;
    QString finding;  ///< The sentence up to its colon.
    QString evidence; ///< The rest.
    QString method;
    bool isAlarm = false;

    QString sentence() const { return finding + u' ' + evidence; }
    /// The name in JSON.
    const char* key() const {
        constexpr std::array kKeys{"unknown", "no_clear_difference", "a_better", "b_better"};
        return kKeys.at(static_cast<std::size_t>(result));
    }
};

} // namespace ks
