#pragma once

#include "models/runs/model/annotated_run.h"
#include "models/runs/model/rerun_mark.h"
#include "models/table/table.h"

namespace ks {

/// The column of stored re-runs, and the filter's `rerun:` term. It starts hidden if there are none.
Column rerunColumn(const AnnotatedRunPointer& run);
/// Empty for null. A kernel that is marked false is never green, whatever its re-run found.
Cell rerunCell(const RerunMark* mark, bool isMarkedFalse);

} // namespace ks
