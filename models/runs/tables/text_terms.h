#pragma once

#include "models/runs/model/annotated_run.h"
#include "models/table/table.h"

namespace ks {

/// The filter's `code:` and `error:`, which search the log. The snapshots of one load share their answers,
/// so that sorting, or a log that grows, reads no episode twice.
std::vector<Column> textColumns(const AnnotatedRunPointer& run);

} // namespace ks
