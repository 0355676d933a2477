#pragma once

#include <array>
#include <cstdint>

namespace ks {

/// What a re-run concludes. Of two results, the later outcome here is the one that counts.
enum class RerunOutcome : std::uint8_t { Inconclusive, Confirmed, Qualified, Refuted };
/// The names in JSON and in filters, in that order.
inline constexpr std::array kRerunOutcomeKeys{"inconclusive", "confirmed", "qualified", "refuted"};

inline const char* keyOf(RerunOutcome outcome) {
    return kRerunOutcomeKeys.at(static_cast<std::size_t>(outcome));
}

/// The findings that tell by which means a right kernel gained its speed. All others refute it.
inline constexpr std::array kMeansKeys{"pytorch_does_the_work", "lower_precision", "changed_settings"};

} // namespace ks
