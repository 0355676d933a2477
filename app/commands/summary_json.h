#pragma once

#include "app/commands/json_output.h"
#include "models/analysis/scoring.h"

namespace ks {

Json summaryJson(const Counted& either);

} // namespace ks
