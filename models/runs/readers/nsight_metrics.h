#pragma once

#include "models/core/json/json_span.h"
#include "models/runs/readers/run_builder.h"

namespace ks {

/// Every number of Nsight Compute's sections, written as {section: {name: {unit, value}}}. Each gets a metric
/// whose key is its name and unit, as in achieved_occupancy_pct.
MetricValues nsightMetrics(JsonSpan sections, RunBuilder& builder);

} // namespace ks
