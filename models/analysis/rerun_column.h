#pragma once

#include "models/run/rerun_mark.h"
#include "models/table/table.h"

namespace ks {

/// The column of stored re-runs, and the filter's `rerun:` term. It starts hidden if there are none.
Column rerunColumn(RerunMarks marks);
/// Empty for null.
Cell rerunCell(const RerunMark* mark);

} // namespace ks
