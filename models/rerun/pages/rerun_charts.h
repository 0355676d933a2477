#pragma once

#include "gpu/protocol/result.h"
#include "models/dashboard/charts/chart.h"

namespace ks {

/// The times of both sides, and their places under the roofline. What was not measured is left out.
std::vector<Chart> rerunCharts(const RerunResult& result);

} // namespace ks
