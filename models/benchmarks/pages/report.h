#pragma once

#include "models/benchmarks/pages/benchmark_table.h"
#include "models/dashboard/report.h"

namespace ks {

/// The page of a benchmark log, or of two compared, for the rows that `filter` selects. Throws Error or
/// Cancelled.
Report benchmarkReport(const BenchmarkTablePointer& benchmarkTable, const QString& filter,
                       const ReportOptions& options);

} // namespace ks
