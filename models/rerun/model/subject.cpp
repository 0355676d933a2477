#include "models/rerun/model/subject.h"

#include "gpu/protocol/json_line.h"
#include "models/core/error.h"
#include "models/core/strings.h"
#include "models/core/translate.h"
#include "models/rerun/model/solution_files.h"
#include "models/rerun/model/task_files.h"
#include "models/runs/model/source_hash.h"
#include "models/runs/readers/baseline.h"
#include "models/runs/readers/tasks_folder.h"

#include <QDir>

namespace ks {
namespace {

void take(RerunSubject& subject, TaskFiles task) {
    subject.reference = std::move(task.text);
    subject.workloadLines = std::move(task.workloads);
    subject.blobFiles = std::move(task.blobFiles);
}

void takeReference(RerunSubject& subject, const RunInfo& info, const Task& task, const QString& tasksFolder) {
    subject.isReferenceLogged = false;
    subject.referenceFile = findTask(tasksFolder, task);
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
    take(subject, TaskFiles::read(subject.referenceFile));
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
                         .reference = text.task(),
                         .kernel = text.solution(),
                         .referenceCode = text.trace.definition.empty() ? "" : text.reference,
                         .claim = LogClaim::of(episode, choice.turn, rules),
                         .loggedHardware = info.hardware.join(", ")};
    subject.kernelHash = sourceHash(subject.kernel);
    if (subject.reference.empty()) {
        takeReference(subject, info, *episode.task, tasksFolder);
    }
    if (hasHeadings(subject.reference) && !rules.overridesTasks()) {
        subject.claim.rules.emplace(rules).tolerance = 0;
    }
    subject.addWorkloadOf(choice);
    if (trimmed(subject.kernel).empty()) {
        subject.obstacle = (Text::tr("The log has no code for this turn.") + u' ' + text.codeNote).trimmed();
        subject.wantsTasksFolder = false;
    }
    return subject;
}

RerunSubject RerunSubject::of(const KernelFiles& files) {
    const SolutionFiles solution = SolutionFiles::read(files.kernel);
    const auto nameOf = [](const QString& path) { return QFileInfo(QDir::cleanPath(path)).fileName(); };
    RerunSubject subject{.name = BilingualText::verbatim(nameOf(files.kernel)),
                         .runPath = QFileInfo(files.kernel).absoluteFilePath(),
                         .runTitle = QDir::cleanPath(files.kernel),
                         .kernel = solution.text,
                         .kernelHash = sourceHash(solution.text),
                         .referenceFile = files.task,
                         .claim = {.task = std::make_shared<const Task>(Task{{.name = nameOf(files.task)}})}};
    take(subject, TaskFiles::read(files.task, solution.definition));
    if (trimmed(subject.reference).empty() || trimmed(subject.kernel).empty()) {
        throw Error(
            Text::tr("%1 is empty.").arg(trimmed(subject.reference).empty() ? files.task : files.kernel));
    }
    return subject;
}

void RerunSubject::addWorkloadOf(const TurnChoice& choice) {
    const LogClaim own = LogClaim::of(*choice.episode, choice.turn, claim.rules.value_or(RunRules()));
    if (own.workload.empty() || std::ranges::any_of(workloads, [&](const LoggedWorkload& each) {
            return each.claim.workload == own.workload;
        })) {
        return;
    }
    const TraceParts trace = choice.run->info.text->read(*choice.episode, choice.turn).trace;
    WireJson workload = parseLine(trace.workload);
    if (workload.is_object()) {
        workload["uuid"] = own.workload;
    }
    const std::string line = lineOf({{"workload", workload}});
    workloadLines += line;
    blobFiles.merge(findBlobs(line, trace.folder));
    workloads.push_back({own, trace.workload});
}

void RerunSubject::addAllWorkloads(const TurnChoice& choice) {
    if (claim.workload.empty()) {
        return;
    }
    for (const Episode* each : choice.run->episodes) {
        if (each->labels->solution == choice.episode->labels->solution &&
            each->task->definition == choice.episode->task->definition && !each->turns.empty()) {
            addWorkloadOf({choice.run, each, 0});
        }
    }
}

RerunRequest RerunSubject::request(RerunSettings settings) const {
    return {.reference = reference,
            .kernel = kernel,
            .settings = claim.rules ? claim.rules->appliedTo(std::move(settings)) : std::move(settings),
            .workloads = workloadLines,
            .blobFiles = blobFiles};
}

} // namespace ks
