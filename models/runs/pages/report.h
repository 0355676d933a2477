#pragma once

#include "models/dashboard/report.h"
#include "models/runs/analysis/comparison.h"

namespace ks {

/// Both throw Cancelled.
Report runReport(const ScoredRun& run, const ReportOptions& options);
Report comparisonReport(const std::shared_ptr<const RunComparison>& comparison, const ReportOptions& options);

} // namespace ks
