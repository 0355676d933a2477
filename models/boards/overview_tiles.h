#pragma once

#include "models/analysis/overview.h"
#include "models/boards/figure.h"

namespace ks {

std::vector<Figure> overviewFigures(const Overview& overview);

} // namespace ks
