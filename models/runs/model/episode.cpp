#include "models/runs/model/episode.h"

#include "models/core/statistics.h"
#include "models/core/strings.h"

#include <QVarLengthArray>

#include <algorithm>

namespace ks {
namespace {

/// A floor from a measured bandwidth is an estimate, which a good kernel can beat by a few percent.
constexpr double kFloorMargin = 1.1;

void takeFromWorkloads(Turn& turn) {
    for (WorkloadResult& each : turn.workloads) {
        each.speedup = firstKnown(each.speedup, measured(each.referenceMs / each.kernelMs));
    }
    // One that is not timed makes it missing, since the mean of the rest would flatter.
    const auto geomeanOf = [&](double WorkloadResult::* member) {
        std::vector<double> values;
        std::ranges::transform(turn.workloads, std::back_inserter(values), member);
        return geometricMean(values);
    };
    turn.stage = std::ranges::min(turn.workloads, {}, &WorkloadResult::stage).stage;
    turn.claimedSpeedup = geomeanOf(&WorkloadResult::speedup);
    turn.kernelMs = geomeanOf(&WorkloadResult::kernelMs);
    turn.referenceMs = firstKnown(geomeanOf(&WorkloadResult::referenceMs), turn.referenceMs);
}

/// Whether the nearest ancestor that shows how far it got was correct. `inherited` has that answer for each
/// earlier turn.
bool startsFromWorking(const Turn& turn, std::span<const Turn> turns,
                       const QVarLengthArray<bool>& inherited) {
    if (turn.parent == kNone) {
        return false;
    }
    const Turn& parent = turns[static_cast<std::size_t>(turn.parent)];
    return isOrdered(parent.stage) ? parent.loggedStage() == Stage::Correct : inherited[turn.parent];
}

double leastKernelMs(const auto& turns) {
    double least = kMissing;
    for (const Turn& each : turns) {
        if (each.isCorrect()) {
            least = std::fmin(least, each.kernelMs);
        }
    }
    return least;
}

int timedAtOr(const auto& turns, double kernelMs, int otherwise) {
    for (int index = 0; const Turn& each : turns) {
        if (each.isCorrect() && each.kernelMs == kernelMs) {
            return index;
        }
        ++index;
    }
    return otherwise;
}

int highestScoringOr(std::span<const Turn> turns, MetricId score, int otherwise) {
    double highest = -HUGE_VAL;
    for (int index = 0; const Turn& each : turns) {
        if (score != Reward && each.isCorrect() && each.metrics[score] > highest) {
            highest = each.metrics[score];
            otherwise = index;
        }
        ++index;
    }
    return otherwise;
}

} // namespace

void Episode::settle(std::span<Turn> own) {
    bestSpeedup = kMissing;
    bestTurn = firstCorrectTurn = kNone;
    int furthestTurn = kNone;
    QVarLengthArray<bool> fromWorking;
    for (int index = 0; Turn & each : own) {
        if (each.parent == kTurnBefore) {
            each.parent = index - 1;
        } else if (each.parent < 0 || each.parent >= index) {
            each.parent = kNone;
        }
        if (!each.workloads.empty() && !each.isLeftOut()) {
            takeFromWorkloads(each);
        }
        fromWorking.push_back(startsFromWorking(each, own, fromWorking));
        if (fromWorking.back() && isOrdered(each.stage) && each.loggedStage() != Stage::Correct) {
            each.flags |= Flag::BrokeWorking;
        }
        if (each.isCorrect()) {
            each.claimedSpeedup = firstKnown(each.claimedSpeedup, measured(each.referenceMs / each.kernelMs));
            firstCorrectTurn = firstCorrectTurn == kNone ? index : firstCorrectTurn;
        }
        if (each.kernelMs * kFloorMargin < each.metrics[FloorMs]) {
            each.flags |= Flag::BelowFloor;
        }
        flags |= each.flags;
        if (index == 0 || each.stage >= stage) {
            stage = each.stage;
            furthestTurn = index;
        }
        if (each.speedup() > firstKnown(bestSpeedup, 0)) {
            bestSpeedup = each.speedup();
            bestTurn = index;
        }
        ++index;
    }
    if (bestTurn == kNone) {
        bestTurn = timedAtOr(own, leastKernelMs(own), highestScoringOr(own, scoreMetric, furthestTurn));
    }
}

Episode Episode::withTurns(std::vector<Turn> others) const {
    Episode copy = *this;
    copy.settle(others);
    copy.turns = Turns(others);
    return copy;
}

Episode Episode::atLastTurn() const {
    Episode copy = *this;
    if (!turns.empty()) {
        copy.stage = turns.back().stage;
        copy.bestSpeedup = lastSpeedup();
        copy.bestTurn = turnCount() - 1;
        copy.countsLastTurn = true;
    }
    return copy;
}

double Episode::fastestKernelMs() const {
    return leastKernelMs(turns.slice(firstCountedTurn(), turnCount() - firstCountedTurn()));
}

int Episode::fastestTurn() const {
    return timedAtOr(turns, fastestKernelMs(), bestTurn);
}

double Episode::referenceMs() const {
    double highest = kMissing;
    for (const Turn& each : turns) {
        highest = std::fmax(highest, each.referenceMs);
    }
    return turns.empty() ? kMissing : firstKnown(turn(bestTurn).referenceMs, highest);
}

double Episode::metric(MetricId id, TurnMetric::OfEpisode rule) const {
    using enum TurnMetric::OfEpisode;
    if (rule == AtBestTurn) {
        return turns.empty() ? kMissing : turns.metric(bestTurn, id);
    }
    double whole = kMissing;
    for (int index = rule == HighestCorrect ? firstCountedTurn() : 0; index < turnCount(); ++index) {
        if (const double own = turns.metric(index, id);
            isKnown(own) && (rule != HighestCorrect || turn(index).isCorrect())) {
            whole = rule == Sum ? firstKnown(whole, 0) + own : std::fmax(whole, own);
        }
    }
    return whole;
}

BilingualText turnName(const Episode& episode, int turn) {
    return BilingualText::tr("%1 · sample %2 · turn %3")
        .arg(excerpt(episode.task->text()), QString::number(episode.sample), QString::number(turn + 1));
}

} // namespace ks
