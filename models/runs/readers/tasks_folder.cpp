#include "models/runs/readers/tasks_folder.h"

#include "models/core/bilingual_text.h"
#include "models/core/error.h"
#include "models/core/files/beside.h"

#include <QDir>

namespace ks {
namespace {

int levelOfFolder(const QString& name) {
    return name.startsWith(u"level", Qt::CaseInsensitive) ? parseLevel(name) : kNone;
}

void addTasksOf(const QDir& folder, int level, std::vector<TaskFile>& into) {
    for (const QString& name : folder.entryList({"*.py"}, QDir::Files)) {
        if (TaskId id = TaskId::parse(name); id.problem != kNone) {
            id.level = level;
            into.push_back({id, folder.filePath(name)});
        }
    }
}

} // namespace

QString findReference(const QString& tasksFolder, const TaskId& task) {
    if (tasksFolder.isEmpty()) {
        return {};
    }
    const QString id = task.text();
    if (!id.split(u'/').contains(u"..") && !id.contains(QChar::Null)) {
        if (const QFileInfo file(tasksFolder + u'/' + id + (id.endsWith(u".py") ? "" : ".py"));
            isSourceBeside(tasksFolder, file.filePath())) {
            return file.filePath();
        }
    }
    // Under another name, the same number is another problem.
    if (!task.isNumbered() || !task.name.isEmpty()) {
        return {};
    }
    const QDir level(tasksFolder + QStringLiteral("/level%1").arg(task.level));
    const QStringList names = level.entryList({QStringLiteral("%1_*.py").arg(task.problem)}, QDir::Files);
    return !names.isEmpty() && isSourceBeside(tasksFolder, level.filePath(names.first()))
               ? level.filePath(names.first())
               : QString();
}

std::vector<TaskFile> numberedTasksIn(const QString& tasksFolder, int level) {
    const QDir folder(QDir::cleanPath(QFileInfo(tasksFolder).absoluteFilePath()));
    if (tasksFolder.isEmpty() || !folder.exists()) {
        throw Error(BilingualText::tr("The tasks folder %1 does not exist.").arg(tasksFolder));
    }
    std::vector<TaskFile> tasks;
    for (const QString& name : folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (const int own = levelOfFolder(name); own != kNone && (level == kNone || level == own)) {
            addTasksOf(folder.filePath(name), own, tasks);
        }
    }
    if (const int own = levelOfFolder(folder.dirName());
        tasks.empty() && (own == kNone || level == kNone || level == own)) {
        addTasksOf(folder, own == kNone ? level : own, tasks);
    }
    if (tasks.empty()) {
        throw Error(BilingualText::tr("%1 holds no task that is named like level%2/19_ReLU.py.")
                        .arg(tasksFolder, QString::number(level == kNone ? 1 : level)));
    }
    if (tasks.front().id.level == kNone) {
        throw Error(BilingualText::tr(
                        "%1 does not say which level it is, and a baseline needs to know. Give the level.")
                        .arg(tasksFolder));
    }
    std::ranges::stable_sort(tasks, {},
                             [](const TaskFile& task) { return std::pair(task.id.level, task.id.problem); });
    return tasks;
}

std::vector<TaskId> tasksThatShowVersion(const QString& tasksFolder) {
    const QStringList names = QDir(tasksFolder + "/level1").entryList({"50_*.py"}, QDir::Files);
    return names.isEmpty() ? std::vector<TaskId>() : std::vector{TaskId::parse("level1/" + names.first())};
}

} // namespace ks
