#pragma once

#include "models/dashboard/dashboard.h"
#include "models/runs/analysis/comparison.h"

namespace ks {

/// The conclusions, tiles and charts of a comparison. Its filters and rows are those of the table of tasks.
Dashboard comparisonDashboard(const std::shared_ptr<const RunComparison>& comparison);

} // namespace ks
