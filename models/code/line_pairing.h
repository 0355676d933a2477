#pragma once

#include "models/code/sequence_diff.h"

namespace ks {

/// Words, runs of spaces, and single other bytes. Joined, they give `line` again.
std::vector<std::string_view> splitTokens(std::string_view line);

/// The lines of a hunk that are edits of one another, as indices into it, rising on both sides.
/// Each comparison costs one of `budget`; a hunk that it cannot pay for is paired by position.
std::vector<BothSides<int>> pairSimilarLines(BothSides<Items> lines, std::size_t& budget);

} // namespace ks
