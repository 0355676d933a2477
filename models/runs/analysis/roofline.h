#pragma once

#include "models/runs/analysis/summary.h"
#include "models/table/table.h"

namespace ks {

/// How near one task came to the least time that the hardware allows.
struct TaskRoofline {
    QString task;
    QString bound;
    double floorMs = kMissing;
    double referenceShare = kMissing;
    double bestShare = kMissing;

    double mostSpeedup() const { return 1 / referenceShare; }
};

/// One entry for each task with any roofline figure. Floor and PyTorch's share are medians over its turns.
std::vector<TaskRoofline> rooflineByTask(Episodes episodes);
TablePointer rooflineTable(std::vector<TaskRoofline> tasks);

} // namespace ks
