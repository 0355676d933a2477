#pragma once

#include "models/analysis/benchmarks/history_grid.h"
#include "models/analysis/benchmarks/pairing.h"
#include "models/boards/board.h"

/// The boards of each kind of benchmark log, over the rows that pass the filter. They lack their provenance.
namespace ks {

/// Liger-Kernel, NVBench and Google Benchmark.
Board curvesOverview(const BenchmarkPointer& log, const Rows& rows, const BenchmarkOptions& options);
Board curvesBoard(const BenchmarkPointer& log, const Rows& rows, const BenchmarkOptions& options,
                  std::size_t mostCharts);

/// Their rows are lines of the grid.
Board regressionsBoard(const std::shared_ptr<const HistoryGrid>& grid, const Rows& rows);
Board trendBoard(const std::shared_ptr<const HistoryGrid>& grid, Row row);
/// Names the columns whose cells are not compared, since a table of bare numbers cannot.
QStringList historyWarnings(const HistoryGrid& grid);

/// CompilerGym's results and autotuning.
Board resultsBoard(const BenchmarkPointer& log, const Rows& rows, const BenchmarkOptions& options);
Board trainingBoard(const BenchmarkPointer& log, const Rows& rows);
Board precisionBoard(const BenchmarkPointer& log, const Rows& rows);

/// Its rows are pairs. Throws Cancelled.
Board pairsBoard(const std::shared_ptr<const BenchmarkPairs>& pairs, const Rows& rows,
                 const std::stop_token& stop = {});

} // namespace ks
