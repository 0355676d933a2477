#pragma once

#include "models/runs/analysis/summary.h"
#include "models/table/table.h"

namespace ks {

/// How long one part of a turn took, in seconds.
struct TimeSpent {
    const char* key = "";
    QString title;
    int count = 0;
    double p50 = kMissing;
    double p95 = kMissing;
    double max = kMissing;
};

/// Generation, environment step, GPU evaluation and GPU queue wait.
std::vector<TimeSpent> timeSpent(Episodes episodes);
/// Leaves out the parts that no turn logged.
TablePointer timeSpentTable(std::vector<TimeSpent> parts);

} // namespace ks
