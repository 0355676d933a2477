#pragma once

#include "models/runs/mapping/mapping.h"

namespace ks {

class Probe;

/// How well a mapping fits the start of a file.
struct Fit {
    Mapping::Paths lacking; ///< Those of its essential paths that the file does not show.
    bool isTable = false;
    int pathsFound = 0;
    int pathCount = 0;

    static Fit of(const Mapping& mapping, const Probe& probe);

    bool isUsable() const { return lacking.empty(); }
    /// Good enough to use without being asked to.
    bool isConvincing() const { return isUsable() && 2 * pathsFound > pathCount; }
};

} // namespace ks
