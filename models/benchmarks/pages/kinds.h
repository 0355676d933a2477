#pragma once

#include "models/benchmarks/analysis/history_grid.h"
#include "models/benchmarks/analysis/pairing.h"
#include "models/dashboard/dashboard.h"

/// The dashboards of each kind of benchmark log, over the rows that pass the filter. They lack their
/// provenance.
namespace ks {

/// Liger-Kernel, NVBench and Google Benchmark.
Dashboard curvesOverview(const BenchmarkPointer& log, const Rows& rows, const BenchmarkOptions& options);
Dashboard curvesDashboard(const BenchmarkPointer& log, const Rows& rows, const BenchmarkOptions& options,
                          std::size_t mostCharts);

/// Their rows are lines of the grid.
Dashboard regressionsDashboard(const std::shared_ptr<const HistoryGrid>& grid, const Rows& rows);
Dashboard trendDashboard(const std::shared_ptr<const HistoryGrid>& grid, Row row);
/// Names the columns whose cells are not compared, since a table of bare numbers cannot.
QStringList historyWarnings(const HistoryGrid& grid);

/// CompilerGym's results and autotuning.
Dashboard resultsDashboard(const BenchmarkPointer& log, const Rows& rows, const BenchmarkOptions& options);
Dashboard trainingDashboard(const BenchmarkPointer& log, const Rows& rows);
Dashboard precisionDashboard(const BenchmarkPointer& log, const Rows& rows);

/// Its rows are pairs. Throws Cancelled.
Dashboard pairsDashboard(const std::shared_ptr<const BenchmarkPairs>& pairs, const Rows& rows,
                         const std::stop_token& stop = {});

} // namespace ks
