#pragma once

#include "models/benchmarks/model/log.h"
#include "models/table/table.h"

namespace ks {

/// A row for each measurement, in the log's order, grouped as suits its kind.
TablePointer makeMeasurementTable(const BenchmarkPointer& log);

} // namespace ks
