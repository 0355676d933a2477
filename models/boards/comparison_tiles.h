#pragma once

#include "models/analysis/comparison.h"
#include "models/boards/figure.h"

namespace ks {

/// Each reads "A → B", with the difference below it.
std::vector<Figure> comparisonFigures(const RunComparison& comparison);

} // namespace ks
