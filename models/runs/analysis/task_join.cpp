#include "models/runs/analysis/task_join.h"

#include <algorithm>
#include <set>

namespace ks {
namespace {

struct Entry {
    TaskId::Identity identity;
    const Task* task = nullptr;
    std::size_t side = 0;
};

bool wasEvaluated(const Episode& episode) {
    return episode.stage != Stage::NotEvaluated || std::ranges::any_of(episode.turns, [](const Turn& turn) {
               return turn.stage != Stage::NotEvaluated;
           });
}

std::vector<JoinedTask::Side> byTaskIndex(const ScoredRun& run) {
    std::vector<JoinedTask::Side> tasks(run.run->tasks.size());
    const auto taskOf = [&](const Episode* episode) -> JoinedTask::Side& {
        // A rule may add tasks that the run lacks.
        const auto index = static_cast<std::size_t>(episode->task->index);
        tasks.resize(std::max(tasks.size(), index + 1));
        return tasks[index];
    };
    for (const Episode* episode : run.samples) {
        taskOf(episode).samples.push_back(episode);
    }
    for (const Episode* episode : run.episodes) {
        JoinedTask::Side& task = taskOf(episode);
        task.episodes.push_back(episode);
        task.isEvaluated = task.isEvaluated || run.followsBaseline || wasEvaluated(*episode);
    }
    return tasks;
}

/// A run that gives a task no name or variant means the one that the others give, if they agree. The entries
/// are sorted.
void lendIdentities(std::span<Entry> entries) {
    while (!entries.empty()) {
        const TaskId::Identity general = entries.front().task->generalIdentity();
        const auto end = std::ranges::find_if(
            entries, [&](const Entry& each) { return each.task->generalIdentity() != general; });
        const std::span alike(entries.begin(), end);
        const TaskId::Identity full = alike.back().identity;
        std::set<std::size_t> sides;
        if (alike.front().identity != full && std::ranges::all_of(alike, [&](const Entry& each) {
                return sides.insert(each.side).second && (each.identity == general || each.identity == full);
            })) {
            std::ranges::for_each(alike, [&](Entry& each) { each.identity = full; });
        }
        entries = {end, entries.end()};
    }
}

} // namespace

int JoinedTask::evaluatedBy() const {
    return static_cast<int>(std::ranges::count(sides, true, &Side::isEvaluated));
}

std::vector<JoinedTask> joinTasks(std::span<const ScoredRun> runs) {
    std::vector<std::vector<JoinedTask::Side>> byIndex;
    std::vector<Entry> entries;
    for (std::size_t side = 0; side < runs.size(); ++side) {
        for (const JoinedTask::Side& own : byIndex.emplace_back(byTaskIndex(runs[side]))) {
            if (!own.episodes.empty()) {
                const Task* task = own.episodes.front()->task.get();
                entries.push_back({task->identity(), task, side});
            }
        }
    }
    std::ranges::stable_sort(entries, {}, &Entry::identity);
    lendIdentities(entries);

    std::vector<JoinedTask> tasks;
    for (const Entry* previous = nullptr; const Entry& entry : entries) {
        if (previous == nullptr || previous->identity != entry.identity) {
            tasks.push_back({entry.task, std::vector<JoinedTask::Side>(runs.size())});
        }
        JoinedTask& task = tasks.back();
        task.task = task.task->name.isEmpty() ? entry.task : task.task;
        task.sides[entry.side] = std::move(byIndex[entry.side][static_cast<std::size_t>(entry.task->index)]);
        previous = &entry;
    }
    return tasks;
}

ScoredRun onTasks(const ScoredRun& run, std::size_t side, const std::vector<JoinedTask>& tasks,
                  const std::function<bool(const JoinedTask&)>& keeps) {
    ScoredRun part = run;
    part.episodes.clear();
    part.samples.clear();
    for (const JoinedTask& task : tasks) {
        if (keeps(task)) {
            const JoinedTask::Side& own = task.sides[side];
            part.episodes.insert(part.episodes.end(), own.episodes.begin(), own.episodes.end());
            part.samples.insert(part.samples.end(), own.samples.begin(), own.samples.end());
        }
    }
    return part;
}

} // namespace ks
