#pragma once

#include "models/runs/model/task.h"

#include <map>
#include <string>

/// Tasks on disk, in the form that the runner takes. docs/rerun.md has the kinds.
namespace ks {

struct TaskFiles {
    std::string text;      ///< One Python file, or several files under headings.
    std::string workloads; ///< JSON lines, where a set keeps them apart from the definition.
    std::map<std::string, std::string> blobFiles;

    /// From a task's file or folder. Of a whole set, `definition` picks one by name. Throws Error.
    static TaskFiles read(const QString& path, const QString& definition = {});
};

/// The file or folder of `task` in a tasks folder, which may be that of one task itself. Empty if there is
/// none.
QString findTask(const QString& tasksFolder, const TaskId& task);

/// The file of each blob that the workloads name, in `folder` or near it. Those not found are left out.
std::map<std::string, std::string> findBlobs(const std::string& workloads, const QString& folder);

} // namespace ks
