#pragma once

#include "models/runs/model/task.h"

namespace ks {

/// The reference of `task` in a tasks folder: `<task id>.py`, or `levelL/P_<name>.py`. Empty if
/// there is none. An id from a log cannot lead out of the folder.
QString findReference(const QString& tasksFolder, const TaskId& task);

struct TaskFile {
    TaskId id;
    QString path;
};

/// Each `levelL/P_<name>.py` in order, or those of `level` alone. The folder may also be one level itself.
/// Throws Error if there is none.
std::vector<TaskFile> numberedTasksIn(const QString& tasksFolder, int level);

/// The folder's tasks whose names changed between versions of KernelBench.
std::vector<TaskId> tasksThatShowVersion(const QString& tasksFolder);

} // namespace ks
