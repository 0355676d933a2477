#pragma once

#include "models/dashboard/dashboard.h"
#include "models/runs/analysis/scoring.h"

namespace ks {

/// A training run's figures against its steps. Empty if no episode has a step.
Dashboard stepsDashboard(const ScoredRun& scored);

} // namespace ks
