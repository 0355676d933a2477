#pragma once

#include "models/runs/dataset/plan.h"
#include "models/runs/dataset/problems.h"
#include "models/runs/dataset/report.h"

#include <set>

namespace ks {

/// The turns of one stage, chosen by their numbers alone.
struct StagePicks {
    std::vector<Pick> picks;
    std::set<std::int64_t> passedOver; ///< The indices of the correct turns that were not picked.
};

/// The runs must have their audits. Counts in `leftOut` what it sets aside.
StagePicks pickTurns(const DatasetPlan& plan, std::size_t stage, DatasetReport::LeftOut& leftOut,
                     Problems& problems);

} // namespace ks
