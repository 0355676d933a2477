#include "models/runs/analysis/fast_curve.h"

#include "models/runs/analysis/samples.h"

#include <algorithm>
#include <numeric>

namespace ks {

FastCurve FastCurve::of(const ScoredRun& scored) {
    Weighted episodes;
    for (const Episode* episode : scored.episodes) {
        episodes.emplace_back(episode, 1);
    }
    return ofWeighted(episodes, episodes.size(), scored.scoring.rule);
}

FastCurve FastCurve::averagedOverSamples(const ScoredRun& scored) {
    const std::vector<SampleGroup> groups = groupSamples(scored.samples);
    Weighted episodes;
    for (const SampleGroup& group : groups) {
        for (const Episode* episode : group) {
            episodes.emplace_back(episode, shareOf(1, group.size()));
        }
    }
    return ofWeighted(episodes, groups.size(), scored.scoring.rule);
}

FastCurve FastCurve::ofWeighted(const Weighted& episodes, std::size_t total, Rule rule) {
    FastCurve curve;
    curve.total_ = total;
    curve.includesThreshold_ = rule == Rule::Kevin;
    std::vector<std::pair<double, double>> timed;
    for (const auto& [episode, weight] : episodes) {
        curve.correct_ += episode->stage == Stage::Correct ? weight : 0;
        if (isKnown(episode->bestSpeedup)) {
            timed.emplace_back(episode->bestSpeedup, weight);
        }
    }
    std::ranges::sort(timed);
    for (const auto& [speedup, weight] : timed) {
        curve.speedups_.push_back(speedup);
        curve.weightFrom_.push_back(weight);
    }
    curve.weightFrom_.push_back(0);
    std::partial_sum(curve.weightFrom_.rbegin(), curve.weightFrom_.rend(), curve.weightFrom_.rbegin());
    return curve;
}

double FastCurve::at(double threshold) const {
    if (total_ == 0 || (threshold > 0 && speedups_.empty() && correct_ > 0)) {
        return kMissing;
    }
    const auto first = includesThreshold_ ? std::ranges::lower_bound(speedups_, threshold)
                                          : std::ranges::upper_bound(speedups_, threshold);
    const double weight =
        threshold > 0 ? weightFrom_[static_cast<std::size_t>(first - speedups_.begin())] : correct_;
    // Fractions of a task can add up to a hair off the whole.
    const double whole = std::round(weight);
    return shareOf(std::abs(weight - whole) < 1e-9 ? whole : weight, total_);
}

FastByTurn::FastByTurn(Episodes episodes, Rule rule) : episodes_(episodes.size()), rule_(rule) {
    for (const Episode* episode : episodes) {
        newlyCorrect_.resize(std::max(newlyCorrect_.size(), episode->turns.size()));
        if (episode->firstCorrectTurn != kNone) {
            ++newlyCorrect_[static_cast<std::size_t>(episode->firstCorrectTurn)];
        }
        double best = 0;
        for (std::size_t index = 0; const Turn& turn : episode->turns) {
            if (const double speedup = turn.speedup(); speedup > best) {
                gains_.push_back({index, std::exchange(best, speedup), speedup});
            }
            ++index;
        }
    }
}

std::vector<double> FastByTurn::at(double threshold) const {
    std::vector<double> shares = newlyCorrect_;
    if (threshold > 0) {
        const auto isFast = [&](double speedup) {
            return rule_ == Rule::Kevin ? speedup >= threshold : speedup > threshold;
        };
        shares.assign(gains_.empty() ? 0 : shares.size(), 0);
        for (const Gain& gain : gains_) {
            shares[gain.turn] += isFast(gain.to) && !isFast(gain.from) ? 1 : 0;
        }
    }
    for (double sum = 0; double& share : shares) {
        sum += share;
        share = shareOf(sum, episodes_);
    }
    return shares;
}

} // namespace ks
