#include "models/runs/analysis/samples.h"

#include "models/runs/analysis/scoring.h"

#include <algorithm>
#include <map>

namespace ks {

std::vector<SampleGroup> groupSamples(Episodes episodes) {
    // Outside training runs a task has one group, which its index finds without a search.
    std::vector<int> firstOfTask;
    std::map<SampleGroupKey, std::size_t> others;
    std::vector<SampleGroup> groups;
    for (const Episode* episode : episodes) {
        const auto task = static_cast<std::size_t>(episode->task->index);
        firstOfTask.resize(std::max(firstOfTask.size(), task + 1), kNone);
        std::size_t place = groups.size();
        if (firstOfTask[task] == kNone) {
            firstOfTask[task] = static_cast<int>(place);
        } else {
            const auto first = static_cast<std::size_t>(firstOfTask[task]);
            const Episode& known = *groups[first].front();
            place = known.step == episode->step && known.labels->mode == episode->labels->mode
                        ? first
                        : others.try_emplace(groupOf(*episode), place).first->second;
        }
        (place == groups.size() ? groups.emplace_back() : groups[place]).push_back(episode);
    }
    return groups;
}

const Episode* bestOf(Episodes episodes) {
    const auto best = std::ranges::min_element(
        episodes, [](const Episode* a, const Episode* b) { return isBetter(*a, *b); });
    return best == episodes.end() ? nullptr : *best;
}

void addPassAtK(Episodes samples, Summary& summary) {
    struct Tally {
        int samples = 0;
        int correct = 0;
        auto operator<=>(const Tally&) const = default;
    };
    const std::vector<SampleGroup> groups = groupSamples(samples);
    if (groups.empty()) {
        return;
    }
    std::map<Tally, int> groupsAlike;
    for (const SampleGroup& group : groups) {
        ++groupsAlike[{static_cast<int>(group.size()),
                       static_cast<int>(std::ranges::count(group, Stage::Correct, &Episode::stage))}];
    }
    summary.sampleGroups = static_cast<int>(groups.size());
    summary.fewestSamples = groupsAlike.begin()->first.samples;
    summary.passAtK.assign(static_cast<std::size_t>(groupsAlike.rbegin()->first.samples), 0);
    for (const auto& [tally, count] : groupsAlike) {
        if (tally.correct == 0) {
            summary.fewestUnsolved = std::min(summary.fewestUnsolved, tally.samples);
        }
        // C(n−c, k) / C(n, k) as a running product, since the binomials themselves overflow.
        double allFail = 1;
        for (int drawn = 0; double& sum : summary.passAtK) {
            if (drawn < tally.samples) {
                allFail *= shareOf(std::max(0, tally.samples - tally.correct - drawn), tally.samples - drawn);
            }
            sum += count * (1 - allFail);
            ++drawn;
        }
    }
    for (double& sum : summary.passAtK) {
        sum /= summary.sampleGroups;
    }
}

SampleScores::SampleScores(std::vector<double> scores, int samples)
    : scores_(std::move(scores)), logScores_(scores_.size()), samples_(samples) {
    std::ranges::sort(scores_, std::greater());
    std::ranges::transform(scores_, logScores_.begin(), [](double score) { return std::log2(score); });
}

ExpectedBest SampleScores::bestOf(int k) const {
    constexpr double kNegligible = 1e-30;
    if (scores_.empty()) {
        return {};
    }
    if (k >= samples_) {
        return {1, scores_.front(), scores_.front()};
    }
    // The i-th highest is the best of C(n−i, k−1) of the C(n, k) draws.
    double weight = shareOf(k, samples_);
    double chance = 0;
    double sum = 0;
    double logSum = 0;
    for (std::size_t index = 0; index < scores_.size() && weight > kNegligible; ++index) {
        chance += weight;
        sum += weight * scores_[index];
        logSum += weight * logScores_[index];
        const int below = samples_ - 1 - static_cast<int>(index);
        weight *= shareOf(below - k + 1, below);
    }
    return {chance, sum / chance, std::exp2(logSum / chance)};
}

} // namespace ks
