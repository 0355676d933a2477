#pragma once

#include "models/runs/dataset/picking.h"

namespace ks {

/// Gives each pick the row of the stage's SFT file that has its index. A row whose source was passed over is
/// left out with it. Throws Error if the file cannot be read, or Cancelled.
void joinSft(const DatasetPlan::Stage& stage, StagePicks& chosen, Problems& problems,
             const std::stop_token& stop);

} // namespace ks
