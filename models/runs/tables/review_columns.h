#pragma once

#include "models/runs/model/annotated_run.h"
#include "models/table/table.h"

namespace ks {

/// The tree's column of verdicts, and the filter's `verdict:`. It starts hidden if there are none.
Column verdictColumn(const AnnotatedRunPointer& run);
/// The filter's `hint:`, `doubts` and `cause:`, which match nothing in an episode that has not been studied.
std::vector<Column> findingColumns(const AnnotatedRunPointer& run);

} // namespace ks
