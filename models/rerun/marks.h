#pragma once

#include "models/rerun/subject.h"
#include "models/run/rerun_mark.h"
#include "models/store/rerun_store.h"

#include <stop_token>

namespace ks {

RerunMark markOf(const RerunSubject& subject, const RerunBrief& brief);

/// Finds the turns that have a stored result. It reads the code only of tasks whose reference has one.
/// Episodes before `firstRow` are left out. Throws Error or Cancelled.
RerunMarks storedMarks(const RunPointer& run, const QString& tasksFolder, const std::stop_token& stop = {},
                       std::size_t firstRow = 0);

} // namespace ks
