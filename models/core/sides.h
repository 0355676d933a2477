#pragma once

#include <array>
#include <cstddef>

namespace ks {

/// The two sides of a diff or a comparison are indices, so that one piece of code serves both.
inline constexpr std::size_t kLeft = 0;
inline constexpr std::size_t kRight = 1;
inline constexpr std::array kSides{kLeft, kRight};

template <typename Value>
using BothSides = std::array<Value, 2>;

/// What a comparison of runs calls its sides, in every language.
inline constexpr BothSides<const char*> kSideLetters{"A", "B"};

} // namespace ks
