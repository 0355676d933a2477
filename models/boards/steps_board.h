#pragma once

#include "models/analysis/scoring.h"
#include "models/boards/board.h"

namespace ks {

/// A training run's figures against its steps. Empty if no episode has a step.
Board stepsBoard(const Counted& counted);

} // namespace ks
