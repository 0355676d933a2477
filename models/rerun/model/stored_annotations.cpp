#include "models/rerun/model/stored_annotations.h"

#include "models/rerun/model/marks.h"
#include "models/runs/review/study.h"

#include <QHash>
#include <QSet>

#include <algorithm>
#include <map>

namespace ks {
namespace {

/// The episodes whose task may have a verdict, which are all that verdictsByTurn needs to have been studied.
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

TurnVerdicts verdictsByTurn(const Run& run, const FindingsPointer& findings, const StoredVerdicts& verdicts) {
    QHash<QByteArray, std::vector<const StoredVerdict*>> byKernel;
    for (const StoredVerdict& verdict : verdicts) {
        byKernel[verdict.kernel].push_back(&verdict);
    }
    TurnVerdicts byTurn;
    for (std::size_t row = 0; row < run.episodes.size() && !verdicts.empty(); ++row) {
        const Episode& episode = *run.episodes[row];
        for (const Win& win : findingsOf(findings, episode).wins) {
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

FindingsPointer findingsFor(const StoredVerdicts& verdicts, const Run& run, const FindingsPointer& known,
                            const QString& tasksFolder, const std::function<void(double)>& onProgress,
                            const std::stop_token& stop) {
    return verdicts.empty()
               ? known
               : studyEpisodes(run, known, episodesUnder(run, verdicts), tasksFolder, onProgress, stop);
}

AnnotatedRunPointer withStoredAnnotations(const AnnotatedRun& run, Numbers numbers,
                                          const QString& tasksFolder,
                                          const std::function<void(double)>& onProgress,
                                          const std::stop_token& stop) {
    const StoredVerdicts verdicts = storedVerdicts();
    const FindingsPointer findings =
        findingsFor(verdicts, *run.logged, run.annotations.findings, tasksFolder, onProgress, stop);
    return annotate(run.logged,
                    {.findings = findings,
                     .reruns = storedMarks(run.logged, tasksFolder, stop),
                     .verdicts = verdictsByTurn(*run.logged, findings, verdicts),
                     .hasReadStore = true},
                    numbers);
}

} // namespace ks
