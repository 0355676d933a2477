#include "models/benchmarks/analysis/trials.h"

#include "models/core/statistics.h"

#include <algorithm>

namespace ks {
namespace {

using Basis = TrialSummary::Basis;

void addToIteration(const BenchmarkLog& log, Row row, TrialSummary::Iteration& iteration) {
    const Pooled own = Pooled::of(log, {&row, 1});
    const QString& metric = log.metricOf(*own.first).name;
    if (metric == metrics::kTrainReward) {
        iteration.train = own;
    } else if (metric == metrics::kValidationReward) {
        iteration.validation = own;
    } else if (metric == metrics::kTrainGeomean) {
        iteration.trainGeomean = own.value;
    } else if (metric == metrics::kValidationGeomean) {
        iteration.validationGeomean = own.value;
    } else if (metric == metrics::kEpisodes) {
        iteration.episodes = own.value;
    } else {
        iteration.seconds = own.value;
    }
}

/// The first of `candidates` with the highest validation mean; else the last that has a training mean.
std::pair<int, bool> choose(const TrialSummary& trial, const std::vector<int>& candidates) {
    int best = kNone;
    int last = kNone;
    double highest = -HUGE_VAL;
    for (const int each : candidates) {
        const TrialSummary::Iteration& own = trial.iterations.at(each);
        if (own.validation.value > highest) {
            highest = own.validation.value;
            best = each;
        }
        last = own.train.exists() ? std::max(last, each) : last;
    }
    return {best != kNone ? best : last, best != kNone};
}

void chooseIteration(const BenchmarkLog& log, TrialSummary& trial) {
    std::map<int, int> checkpointAt;
    for (const auto& [number, iteration] : trial.snapshot->trial.checkpoints) {
        checkpointAt[iteration] = number;
    }
    std::vector<int> all;
    std::vector<int> saved;
    for (const auto& [number, iteration] : trial.iterations) {
        all.push_back(number);
        if (checkpointAt.contains(number)) {
            saved.push_back(number);
        }
        trial.episodes = firstKnown(iteration.episodes, trial.episodes);
        trial.seconds = firstKnown(iteration.seconds, trial.seconds);
    }
    if (const auto [found, isBest] = choose(trial, saved); found != kNone) {
        trial.iteration = found;
        trial.checkpoint = checkpointAt[found];
        trial.basis = isBest ? Basis::BestCheckpoint : Basis::LastCheckpoint;
    } else if (const auto [other, isBestOfAll] = choose(trial, all); other != kNone) {
        trial.iteration = other;
        trial.basis = isBestOfAll ? Basis::BestIteration : Basis::LastIteration;
    } else {
        return;
    }
    const auto scoreOf = [&](const Pooled& mean, double geomean) {
        const int leftOut = mean.exists() ? log.circumstances[mean.first->circumstances].leftOut : 0;
        return TrialSummary::Score{mean.value, {.value = geomean, .leftOut = leftOut}};
    };
    const TrialSummary::Iteration& chosen = trial.iterations.at(trial.iteration);
    trial.train = scoreOf(chosen.train, chosen.trainGeomean);
    trial.validation = scoreOf(chosen.validation, chosen.validationGeomean);
}

TrialSummary summarise(const BenchmarkLog& log, Index index, const Rows& rows) {
    TrialSummary trial{index, &log.snapshots[index]};
    std::vector<double> instructions;
    std::vector<double> sizes;
    std::map<int, std::int64_t> lineOfIteration;
    for (const Row row : rows) {
        const Measurement& each = log.measurements[row];
        const int number = toIndex(log.caseOf(each).xNumber);
        if (number == kNone) {
            (log.metricOf(each).name == metrics::kSizeReduction ? sizes : instructions).push_back(each.value);
            continue;
        }
        if (std::exchange(lineOfIteration[number], each.line) != each.line) {
            trial.iterations[number] = {};
        }
        addToIteration(log, row, trial.iterations[number]);
    }
    chooseIteration(log, trial);
    trial.testedBenchmarks = static_cast<int>(std::max(instructions.size(), sizes.size()));
    trial.instructionReduction = {mean(instructions), Geomean::of(instructions)};
    trial.sizeReduction = {mean(sizes), Geomean::of(sizes)};
    return trial;
}

} // namespace

const char* TrialSummary::basisKey() const {
    constexpr std::array kKeys{"best_checkpoint", "best_iteration", "last_checkpoint", "last_iteration"};
    return kKeys.at(static_cast<std::size_t>(basis));
}

int TrialSummary::unplacedCheckpoints() const {
    return static_cast<int>(
        std::ranges::count(snapshot->trial.checkpoints, kNone, &std::pair<const int, int>::second));
}

std::vector<TrialSummary> summariseTrials(const BenchmarkLog& log, const Rows& rows) {
    std::vector<Rows> byTrial(log.snapshots.size());
    for (const Row row : rows) {
        byTrial[log.measurements[row].snapshot].push_back(row);
    }
    std::vector<TrialSummary> trials;
    for (Index index = 0; index < byTrial.size(); ++index) {
        if (!byTrial[index].empty() || rows.size() == log.measurements.size()) {
            trials.push_back(summarise(log, index, byTrial[index]));
        }
    }
    return trials;
}

} // namespace ks
