#pragma once

#include "models/benchmarks/analysis/history_grid.h"

namespace ks {

/// A row for each line of the grid, under its kernel, and a column for each snapshot. A kernel shows its
/// first line.
TablePointer makeHistoryTable(const std::shared_ptr<const HistoryGrid>& grid);

/// The value, and how it stands against the reference.
QString describe(const HistoryGrid& grid, const HistoryLine& line, const HistoryCell& cell);

} // namespace ks
