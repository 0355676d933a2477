#pragma once

#include "models/core/sides.h"

#include <span>
#include <string_view>
#include <vector>

namespace ks {

struct Range {
    int begin = 0;
    int end = 0;

    int size() const { return end - begin; }
    bool operator==(const Range&) const = default;
};

/// The items at hunk[kLeft] give way to those at hunk[kRight]. One of the two may be empty.
using Hunk = BothSides<Range>;
using Items = std::span<const std::string_view>;

struct SequenceDiff {
    std::vector<Hunk> hunks;
    bool coarse = false; ///< Too large to align, so all between the common start and end is one hunk.
};

/// The patience diff of two lists of lines or tokens. It cannot be cancelled, so its input is capped.
SequenceDiff diffSequences(BothSides<Items> items);

/// Pays the diff library's start-up cost now rather than at the first diff.
void prepareDiffing();

} // namespace ks
