#pragma once

#include "models/runs/analysis/comparison.h"
#include "models/table/table.h"

namespace ks {

/// A comparison as the tree and the filter see it: a row for each task.
struct ComparisonTable : Table {
    std::shared_ptr<const RunComparison> comparison;
};

std::shared_ptr<const ComparisonTable>
makeComparisonTable(const std::shared_ptr<const RunComparison>& comparison);

/// A side's PairedTask::Side::speed for reading.
QString formatSpeed(double speed, SpeedBasis basis);

} // namespace ks
