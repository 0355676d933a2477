#include "models/rerun/model/subject.h"

#include "models/core/strings.h"
#include "models/core/translate.h"
#include "models/runs/model/source_hash.h"
#include "models/runs/readers/baseline.h"
#include "models/runs/readers/tasks_folder.h"

namespace ks {
namespace {

void takeReference(RerunSubject& subject, const RunInfo& info, const Task& task, const QString& tasksFolder) {
    subject.isReferenceLogged = false;
    subject.referenceFile = findReference(tasksFolder, task);
    if (subject.referenceFile.isEmpty()) {
        subject.wantsTasksFolder = true;
        subject.obstacle =
            tasksFolder.isEmpty()
                ? Text::tr("The log has no reference for %1. Choose the tasks folder, which holds level1, "
                           "level2 and so on.")
                      .arg(excerpt(task.text()))
                : Text::tr("Neither the log nor the tasks folder %1 has a reference for %2. Choose another "
                           "folder.")
                      .arg(tasksFolder, excerpt(task.text()));
        if (task.level == kNone && info.hasUnlevelledTasks) {
            subject.obstacle += u' ' + Text::tr("The log names no level, so you must also give that.");
        }
        return;
    }
    subject.reference = readTextFile(subject.referenceFile);
    subject.claim.versionDoubt = versionDoubtOf(info, tasksFolder);
}

} // namespace

BilingualText versionDoubtOf(const RunInfo& info, const QString& tasksFolder) {
    if (info.problemVersion.isEmpty() || tasksFolder.isEmpty()) {
        return {};
    }
    const BilingualText version = problemVersionOf({.namedTasks = tasksThatShowVersion(tasksFolder)});
    return version.isEmpty() || version == info.problemVersion
               ? BilingualText()
               : BilingualText::tr(
                     "The log met %1, but the tasks folder holds %2. So this re-run refutes nothing.")
                     .arg(info.problemVersion, version);
}

RerunSubject RerunSubject::of(const TurnChoice& choice, const QString& tasksFolder, const RunRules& rules) {
    const RunInfo& info = choice.run->info;
    const Episode& episode = *choice.episode;
    TurnText text = info.text->read(episode, choice.turn);
    RerunSubject subject{.name = turnName(episode, choice.turn),
                         .runPath = info.path,
                         .runTitle = info.title,
                         .reference = std::move(text.reference),
                         .kernel = text.code(),
                         .claim = LogClaim::of(episode, choice.turn, rules),
                         .loggedHardware = info.hardware.join(", ")};
    subject.kernelHash = sourceHash(subject.kernel);
    if (subject.reference.empty()) {
        takeReference(subject, info, *episode.task, tasksFolder);
    }
    if (trimmed(subject.kernel).empty()) {
        subject.obstacle = (Text::tr("The log has no code for this turn.") + u' ' + text.codeNote).trimmed();
        subject.wantsTasksFolder = false;
    }
    return subject;
}

RerunRequest RerunSubject::request(RerunSettings settings) const {
    return {reference, kernel,
            claim.rules ? claim.rules->appliedTo(std::move(settings)) : std::move(settings)};
}

} // namespace ks
