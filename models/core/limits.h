#pragma once

#include <algorithm>
#include <cstdint>

/// What a log may hold. docs/formats.md states them, and the messages that refuse more name them.
namespace ks {

inline constexpr std::int64_t kGibibyte = std::int64_t{1} << 30;

/// One line, or one element of an array.
inline constexpr std::int64_t kMaxRecordBytes = kGibibyte;
/// A file that has to be held in memory whole.
inline constexpr std::int64_t kMaxDocumentBytes = 2 * kGibibyte;
/// Of lists and objects in one another.
inline constexpr int kMaxNesting = 512;

/// The most that a file of this size may unpack to. Logs shrink far less than 500 times, and bombs more.
constexpr std::int64_t unpackedLimit(std::int64_t packedBytes) {
    constexpr std::int64_t kRatio = 500;
    constexpr std::int64_t kMost = 64 * kGibibyte;
    return std::clamp(std::min(packedBytes, kMost) * kRatio, kGibibyte, kMost);
}

} // namespace ks
