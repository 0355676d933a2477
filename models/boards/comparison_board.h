#pragma once

#include "models/analysis/comparison.h"
#include "models/boards/board.h"

namespace ks {

/// The verdicts, tiles and charts of a comparison. Its filters and rows are those of the table of tasks.
Board comparisonBoard(const std::shared_ptr<const RunComparison>& comparison);

} // namespace ks
