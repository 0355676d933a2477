#include "models/analysis/task_join.h"

#include <algorithm>
#include <map>
#include <unordered_map>

namespace ks {

int JoinedTask::evaluatedBy() const {
    return static_cast<int>(std::ranges::count(sides, true, &Side::isEvaluated));
}

std::vector<JoinedTask> joinTasks(std::span<const Counted> runs) {
    std::map<TaskId::Identity, JoinedTask> joined;
    for (std::size_t side = 0; side < runs.size(); ++side) {
        std::unordered_map<int, JoinedTask::Side*> places;
        const auto placeOf = [&](const Task& task) -> JoinedTask::Side& {
            JoinedTask::Side*& place = places[task.index];
            if (place == nullptr) {
                JoinedTask& entry = joined[task.identity()];
                entry.sides.resize(runs.size());
                if (entry.task == nullptr || entry.task->name.isEmpty()) {
                    entry.task = &task;
                }
                place = &entry.sides[side];
            }
            return *place;
        };
        for (const Episode* episode : runs[side].samples) {
            placeOf(*episode->task).samples.push_back(episode);
        }
        for (const Episode* episode : runs[side].episodes) {
            JoinedTask::Side& place = placeOf(*episode->task);
            place.episodes.push_back(episode);
            place.isEvaluated =
                place.isEvaluated || runs[side].followsBaseline || episode->stage != Stage::NotEvaluated ||
                std::ranges::any_of(episode->turns,
                                    [](const Turn& turn) { return turn.stage != Stage::NotEvaluated; });
        }
    }
    std::vector<JoinedTask> tasks;
    tasks.reserve(joined.size());
    for (auto& [identity, task] : joined) {
        tasks.push_back(std::move(task));
    }
    return tasks;
}

Counted onTasks(const Counted& run, std::size_t side, const std::vector<JoinedTask>& tasks,
                const std::function<bool(const JoinedTask&)>& keeps) {
    Counted part = run;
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
