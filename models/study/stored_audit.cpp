#include "models/study/stored_audit.h"

#include "models/rerun/marks.h"
#include "models/study/study_run.h"

#include <algorithm>
#include <map>

namespace ks {
namespace {

/// For each task of the run, its verdicts by kernel.
std::vector<std::map<QByteArray, const Judgement*>> verdictsByTask(const Run& run,
                                                                   const StoredVerdicts& verdicts) {
    std::map<QString, std::vector<const StoredVerdict*>> byName;
    for (const StoredVerdict& verdict : verdicts) {
        byName[verdict.task].push_back(&verdict);
    }
    std::vector<std::map<QByteArray, const Judgement*>> found(run.tasks.size());
    for (const auto& [name, ofTask] : byName) {
        const TaskId id = TaskId::parse(name);
        for (const auto& task : run.tasks) {
            if (!isSameTask(id, *task)) {
                continue;
            }
            for (const StoredVerdict* verdict : ofTask) {
                const Judgement*& newest = found[static_cast<std::size_t>(task->index)][verdict->kernel];
                if (newest == nullptr || newest->markedAtMs < verdict->judgement.markedAtMs) {
                    newest = &verdict->judgement;
                }
            }
        }
    }
    return found;
}

Judgements judgementsOf(const Run& run, const StoredVerdicts& verdicts) {
    const auto byTask = verdictsByTask(run, verdicts);
    Judgements judgements;
    for (std::size_t row = 0; row < run.episodes.size() && !verdicts.empty(); ++row) {
        const Episode& episode = *run.episodes[row];
        const auto& ofTask = byTask[static_cast<std::size_t>(episode.task->index)];
        for (const Win& win : studyOf(run, episode).wins) {
            if (const auto found = ofTask.find(win.kernel); found != ofTask.end()) {
                judgements[row][win.turn] = *found->second;
            }
        }
    }
    return judgements;
}

/// The episodes whose task has a verdict, which are all that withAudit needs to have been studied.
std::vector<const Episode*> episodesUnder(const Run& run, const StoredVerdicts& verdicts) {
    const auto byTask = verdictsByTask(run, verdicts);
    std::vector<const Episode*> episodes;
    std::ranges::copy_if(run.episodes, std::back_inserter(episodes), [&](const Episode* each) {
        return each->stage == Stage::Correct && !byTask[static_cast<std::size_t>(each->task->index)].empty();
    });
    return episodes;
}

} // namespace

RunPointer withAudit(Run run, RerunMarks reruns, const StoredVerdicts& verdicts) {
    run.audit = std::make_shared<const Audit>(Audit{std::move(reruns), judgementsOf(run, verdicts)});
    return std::make_shared<const Run>(std::move(run));
}

RunPointer withStoredAudit(const RunPointer& run, const QString& tasksFolder,
                           const std::function<void(double)>& onProgress, const std::stop_token& stop) {
    const StoredVerdicts verdicts = storedVerdicts();
    const RunPointer studied = verdicts.empty()
                                   ? run
                                   : withStudy(*run, studyEpisodes(*run, episodesUnder(*run, verdicts),
                                                                   tasksFolder, onProgress, stop));
    return withAudit(*studied, storedMarks(run, tasksFolder, stop), verdicts);
}

} // namespace ks
