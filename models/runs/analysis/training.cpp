#include "models/runs/analysis/training.h"

#include "models/core/translate.h"

#include <algorithm>
#include <map>
#include <ranges>

namespace ks {
namespace {

double highestRewardOf(const Episode& episode) {
    return episode.metric(Reward, TurnMetric::OfEpisode::Highest);
}

} // namespace

Estimate meanOverTasks(const std::vector<SampleGroup>& tasks,
                       const std::function<double(const Episode&)>& valueOf) {
    std::vector<Cluster> clusters;
    for (const SampleGroup& task : tasks) {
        Cluster& own = clusters.emplace_back();
        for (const Episode* episode : task) {
            own.add(valueOf(*episode));
        }
    }
    return clusteredMean(clusters);
}

StepNumbers numbersOfStep(Episodes episodes) {
    const Summary summary = summarise(episodes);
    const std::vector<SampleGroup> tasks = groupSamples(episodes);
    std::vector<Cluster> tokens;
    int cutOff = 0;
    int groups = 0;
    int equal = 0;
    for (const SampleGroup& task : tasks) {
        Cluster& own = tokens.emplace_back();
        std::vector<double> rewards;
        for (const Episode* episode : task) {
            rewards.push_back(highestRewardOf(*episode));
            for (const Turn& turn : episode->turns) {
                cutOff += turn.flags.testFlag(Flag::Truncated) ? 1 : 0;
                own.add(turn.metrics[Tokens]);
            }
        }
        std::erase_if(rewards, std::not_fn(isKnown));
        if (rewards.size() > 1) {
            ++groups;
            equal += std::ranges::min(rewards) == std::ranges::max(rewards) ? 1 : 0;
        }
    }
    const auto logSpeedupOf = [](const Episode& episode) { return std::log2(episode.bestSpeedup); };
    return {.mode = episodes.front()->labels->mode.toLower(),
            .step = episodes.front()->step,
            .episodes = summary.episodes,
            .tasks = summary.tasks,
            .groups = groups,
            .reward = meanOverTasks(tasks, highestRewardOf),
            .correct = wilsonShare(shareOf(summary.funnel.correct, summary.episodes), summary.tasks),
            .fast1 = wilsonShare(shareOf(summary.funnel.faster, summary.episodes), summary.tasks),
            .replyTokens = clusteredMean(tokens),
            .cutOff = wilsonShare(shareOf(cutOff, summary.turns), summary.tasks),
            .equalRewards = wilsonShare(shareOf(equal, groups), groups),
            .geomean = fromLog2(meanOverTasks(tasks, logSpeedupOf))};
}

std::vector<std::vector<const Episode*>> episodesByStep(Episodes episodes) {
    std::map<std::tuple<bool, QString, int>, std::vector<const Episode*>> steps;
    for (const Episode* episode : episodes) {
        if (episode->step != kNone) {
            steps[{isEvaluation(episode->labels->mode), episode->labels->mode.toLower(), episode->step}]
                .push_back(episode);
        }
    }
    const auto values = std::views::values(steps);
    return {values.begin(), values.end()};
}

std::vector<StepNumbers> numbersByStep(Episodes episodes) {
    std::vector<StepNumbers> numbers;
    std::ranges::transform(episodesByStep(episodes), std::back_inserter(numbers), numbersOfStep);
    return numbers;
}

bool isEvaluation(const QString& mode) {
    return !mode.isEmpty() && mode.compare(u"train", Qt::CaseInsensitive) != 0;
}

QString stepTitle(const Episode& episode) {
    const QString step = episode.step == kNone ? Text::tr("No step") : Text::tr("Step %1").arg(episode.step);
    return isEvaluation(episode.labels->mode) ? step + " · " + episode.labels->mode : step;
}

} // namespace ks
