#pragma once

#include "models/dashboard/tile.h"
#include "models/runs/analysis/comparison.h"

namespace ks {

/// Each reads "A → B", with the difference below it.
std::vector<Tile> comparisonTiles(const RunComparison& comparison);

} // namespace ks
