#pragma once

#include "models/code/outline.h"

namespace ks {

/// Where control can get in a function without passing a statement of some kind. Any branch may be taken,
/// and every loop runs.
struct Detours {
    /// From the start of a function.
    static Detours through(const Outline& outline, int function, const Outline::Test& isAvoided);
    /// From a statement, its block included, to the end of its function.
    static Detours from(const Outline& outline, int statement, const Outline::Test& isAvoided);

    std::vector<int> returns;
    bool reachesEnd = true;

    bool any() const { return reachesEnd || !returns.empty(); }
};

} // namespace ks
