#pragma once

#include "models/run/rerun_mark.h"
#include "models/run/run.h"
#include "models/table/table.h"

namespace ks {

/// A run as the tree and the filter see it: a row for each episode, with its turns as details,
/// grouped by level and task.
struct RunTable : Table {
    enum Groupings : std::uint8_t { ByLevel, ByTask };

    RunPointer run;
};

std::shared_ptr<const RunTable> makeRunTable(const RunPointer& run, RerunMarks marks = {});

} // namespace ks
