#include "models/runs/analysis/summary.h"

#include "models/core/statistics.h"
#include "models/runs/analysis/samples.h"

#include <algorithm>

namespace ks {
namespace {

void addSpeedups(std::vector<double> bests, Summary& summary) {
    const bool unknown = bests.empty() && summary.funnel.correct > 0;
    const auto above = [&](double threshold) {
        return unknown ? kMissing : static_cast<double>(std::ranges::count_if(bests, [&](double best) {
            return best > threshold;
        }));
    };
    summary.funnel.faster = above(1);
    std::ranges::transform(kFastThresholds, summary.fastP.begin(), [&](double threshold) {
        return shareOf(threshold == 0 ? summary.funnel.correct : above(threshold), summary.episodes);
    });
    for (const double best : bests) {
        ++summary.buckets[static_cast<std::size_t>(std::ranges::upper_bound(kBucketEdges, best) -
                                                   kBucketEdges.begin())];
    }
    summary.speedup = Summary::Speedup::of(std::move(bests));
}

} // namespace

Summary::Speedup Summary::Speedup::of(std::vector<double> bests) {
    Speedup speedup{
        .count = static_cast<int>(bests.size()), .mean = ks::mean(bests), .geomean = geometricMean(bests)};
    speedup.median = ks::median(bests);
    speedup.max = quantile(bests, 1);
    return speedup;
}

Summary summarise(Episodes episodes) {
    Summary summary;
    std::vector<bool> hasTask;
    std::vector<double> bests;
    std::vector<double> rooflineShares;
    for (const Episode* episode : episodes) {
        const auto task = static_cast<std::size_t>(episode->task->index);
        if (task >= hasTask.size()) {
            hasTask.resize(2 * task + 1);
        }
        summary.tasks += hasTask[task] ? 0 : 1;
        hasTask[task] = true;
        ++summary.stages[episode->stage];
        summary.turns += episode->turnCount();
        summary.mostTurns = std::max(summary.mostTurns, episode->turnCount());
        summary.correctOnFirstTurn += episode->firstCorrectTurn == 0 ? 1 : 0;
        summary.outOfMemory +=
            episode->stage == Stage::RuntimeError && episode->flags.testFlag(Flag::OutOfMemory) ? 1 : 0;
        if (episode->flags.testFlag(Flag::Suspicious)) {
            summary.suspiciousTurns += static_cast<int>(std::ranges::count_if(
                episode->turns, [](const Turn& turn) { return turn.flags.testFlag(Flag::Suspicious); }));
        }
        if (isKnown(episode->bestSpeedup)) {
            bests.push_back(episode->bestSpeedup);
        }
        if (const double share = episode->bestRooflineShare(); isKnown(share)) {
            rooflineShares.push_back(share);
        }
    }
    summary.episodes = static_cast<int>(episodes.size());

    summary.funnel = {.submitted = summary.episodes,
                      .checked = summary.stages.atLeast(Stage::CompileError),
                      .compiled = summary.stages.atLeast(Stage::RuntimeError),
                      .ran = summary.stages.atLeast(Stage::WrongOutput),
                      .correct = summary.stages[Stage::Correct]};
    summary.rooflineCount = static_cast<int>(rooflineShares.size());
    summary.medianRooflineShare = median(rooflineShares);
    summary.lacksReferenceTimes =
        bests.empty() && std::ranges::any_of(episodes, [](const Episode* episode) {
            return episode->stage == Stage::Correct && isKnown(episode->bestKernelMs());
        });
    addSpeedups(std::move(bests), summary);
    addPassAtK(episodes, summary);
    return summary;
}

} // namespace ks
