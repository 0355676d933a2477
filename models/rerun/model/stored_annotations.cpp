#include "models/rerun/model/stored_annotations.h"

#include "models/rerun/model/marks.h"
#include "models/runs/review/study.h"

#include <QHash>
#include <QSet>

#include <algorithm>
#include <map>

namespace ks {
namespace {

TurnVerdicts verdictsByTurn(const Run& run, const StoredVerdicts& verdicts) {
    QHash<QByteArray, std::vector<const StoredVerdict*>> byKernel;
    for (const StoredVerdict& verdict : verdicts) {
        byKernel[verdict.kernel].push_back(&verdict);
    }
    TurnVerdicts byTurn;
    for (std::size_t row = 0; row < run.episodes.size() && !verdicts.empty(); ++row) {
        const Episode& episode = *run.episodes[row];
        for (const Win& win : findingsOf(run, episode).wins) {
            // The newest comes last.
            for (const StoredVerdict* verdict : byKernel.value(win.kernel)) {
                if (isSameTask(TaskId::parse(verdict->task), *episode.task)) {
                    byTurn[row][win.turn] = verdict->verdict;
                }
            }
        }
    }
    return byTurn;
}

/// The episodes whose task may have a verdict, which are all that withAudit needs to have been studied.
std::vector<const Episode*> episodesUnder(const Run& run, const StoredVerdicts& verdicts) {
    QSet<int> problems;
    QSet<QString> names;
    for (const StoredVerdict& verdict : verdicts) {
        const TaskId id = TaskId::parse(verdict.task);
        if (id.problem != kNone) {
            problems.insert(id.problem);
        }
        if (!id.name.isEmpty()) {
            names.insert(id.sharedName());
        }
    }
    std::vector<const Episode*> episodes;
    std::ranges::copy_if(run.episodes, std::back_inserter(episodes), [&](const Episode* each) {
        return std::ranges::count(each->turns, Stage::Correct, &Turn::loggedStage) > 0 &&
               (problems.contains(each->task->problem) || names.contains(each->task->sharedName()));
    });
    return episodes;
}

} // namespace

RunPointer withAudit(Run run, RerunMarks reruns, const StoredVerdicts& verdicts, Numbers numbers) {
    run.audit =
        std::make_shared<const Annotations>(Annotations{std::move(reruns), verdictsByTurn(run, verdicts)});
    return withNumbers(std::move(run), numbers);
}

RunPointer studiedFor(const StoredVerdicts& verdicts, const RunPointer& run, const QString& tasksFolder,
                      const std::function<void(double)>& onProgress, const std::stop_token& stop) {
    return verdicts.empty() ? run
                            : withStudy(*run, studyEpisodes(*run, episodesUnder(*run, verdicts), tasksFolder,
                                                            onProgress, stop));
}

RunPointer withStoredAudit(const RunPointer& run, Numbers numbers, const QString& tasksFolder,
                           const std::function<void(double)>& onProgress, const std::stop_token& stop) {
    const StoredVerdicts verdicts = storedVerdicts();
    const RunPointer studied = studiedFor(verdicts, run, tasksFolder, onProgress, stop);
    return withAudit(*studied, storedMarks(run, tasksFolder, stop), verdicts, numbers);
}

} // namespace ks
