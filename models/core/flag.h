#pragma once

#include <QFlags>
#include <QStringList>

#include <array>
#include <cstdint>
#include <string_view>

namespace ks {

/// Something about a turn or an episode that its stage does not tell. Graver flags are larger.
enum class Flag : std::uint8_t {
    RepeatedError = 1, ///< Only a study of the text finds this and the next.
    Resubmitted = 2,
    BrokeWorking = 4,
    Truncated = 8,
    OutOfMemory = 16,
    EpisodeError = 32,
    BelowFloor = 64,
    Suspicious = 128,
};
using Flags = QFlags<Flag>;

inline constexpr std::array kFlags{Flag::Suspicious,  Flag::BelowFloor,   Flag::EpisodeError,
                                   Flag::OutOfMemory, Flag::Truncated,    Flag::BrokeWorking,
                                   Flag::Resubmitted, Flag::RepeatedError};

/// The name in JSON and in filters.
const char* flagKey(Flag flag);
QString flagTitle(Flag flag);
QStringList flagKeys(Flags flags);
QStringList flagTitles(Flags flags);

/// Whether an error message earns Flag::OutOfMemory.
bool mentionsOutOfMemory(std::string_view message);

} // namespace ks
