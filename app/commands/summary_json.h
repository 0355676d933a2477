#pragma once

#include "app/commands/json_output.h"
#include "models/runs/analysis/scoring.h"

namespace ks {

Json summaryJson(const ScoredRun& either);

} // namespace ks
