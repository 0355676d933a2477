#pragma once

#include "app/commands/json_output.h"
#include "models/benchmarks/analysis/history_grid.h"

namespace ks {

/// `grid` is null unless the log is a history.
Json benchmarkSummaryJson(const BenchmarkLog& log, const Rows& rows, const BenchmarkOptions& options,
                          const HistoryGrid* grid);

} // namespace ks
