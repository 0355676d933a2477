#pragma once

#include "models/dashboard/tile.h"
#include "models/runs/analysis/overview.h"

namespace ks {

std::vector<Tile> overviewTiles(const Overview& overview);

} // namespace ks
