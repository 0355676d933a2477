#pragma once

#include "models/boards/benchmarks/presentation.h"
#include "models/export/report.h"

namespace ks {

/// The page of a benchmark log, or of two compared, for the rows that `filter` selects. Throws Error or
/// Cancelled.
Report benchmarkReport(const PresentationPointer& presentation, const QString& filter,
                       const ReportOptions& options);

} // namespace ks
