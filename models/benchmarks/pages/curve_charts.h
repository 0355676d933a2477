#pragma once

#include "models/benchmarks/analysis/curves.h"
#include "models/dashboard/dashboard.h"

namespace ks {

/// A chart for each panel, and one more of its gain over the baseline where it has one. Beyond `most` it
/// says how many are left out.
void addCurveCharts(const BenchmarkPointer& log, const std::vector<Panel>& panels, const QString& over,
                    std::size_t most, Dashboard& dashboard);

} // namespace ks
