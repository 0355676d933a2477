#pragma once

#include "models/run/task.h"

namespace ks {

/// The reference of `task` in a tasks folder: `<task id>.py`, or `levelL/P_<name>.py`. Empty if
/// there is none. An id from a log cannot lead out of the folder.
QString findReference(const QString& tasksFolder, const TaskId& task);

/// The folder's tasks whose names changed between versions of KernelBench.
std::vector<TaskId> tasksThatShowVersion(const QString& tasksFolder);

} // namespace ks
