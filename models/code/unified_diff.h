#pragma once

#include "models/code/sequence_diff.h"

#include <string>

namespace ks {

/// A patch with three lines of context, as `diff -u` writes it. Empty if the texts are equal.
std::string unifiedDiff(BothSides<std::string_view> texts, const BothSides<std::string>& names);

} // namespace ks
