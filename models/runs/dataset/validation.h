#pragma once

#include "models/runs/dataset/plan.h"
#include "models/runs/dataset/record.h"
#include "models/runs/dataset/report.h"

namespace ks {

struct ValidatedSet {
    std::vector<Pick> picks; ///< By stage, and then in the order of their logs.
    DatasetReport report;    ///< Without shards.
};

/// Chooses the records and makes every check, reading all their text and writing nothing. The runs must have
/// their audits. Throws DatasetRefused, Error or Cancelled.
ValidatedSet validateDataset(const DatasetPlan& plan, const std::function<void(double)>& onProgress,
                             const std::stop_token& stop);

} // namespace ks
