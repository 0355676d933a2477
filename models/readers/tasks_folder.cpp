#include "models/readers/tasks_folder.h"

#include <QDir>

namespace ks {

QString findReference(const QString& tasksFolder, const TaskId& task) {
    if (tasksFolder.isEmpty()) {
        return {};
    }
    const QString id = task.text();
    if (!id.split(u'/').contains(u"..") && !id.contains(QChar::Null)) {
        if (const QFileInfo file(tasksFolder + u'/' + id + (id.endsWith(u".py") ? "" : ".py"));
            file.isFile()) {
            return file.filePath();
        }
    }
    // Under another name, the same number is another problem.
    if (!task.isNumbered() || !task.name.isEmpty()) {
        return {};
    }
    const QDir level(tasksFolder + QStringLiteral("/level%1").arg(task.level));
    const QStringList names = level.entryList({QStringLiteral("%1_*.py").arg(task.problem)}, QDir::Files);
    return names.isEmpty() ? QString() : level.filePath(names.first());
}

std::vector<TaskId> tasksThatShowVersion(const QString& tasksFolder) {
    const QStringList names = QDir(tasksFolder + "/level1").entryList({"50_*.py"}, QDir::Files);
    return names.isEmpty() ? std::vector<TaskId>() : std::vector{TaskId::parse("level1/" + names.first())};
}

} // namespace ks
