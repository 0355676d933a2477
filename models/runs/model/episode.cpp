#include "models/runs/model/episode.h"

#include "models/core/strings.h"

#include <algorithm>

namespace ks {

void Episode::settle() {
    bestSpeedup = kMissing;
    bestTurn = firstCorrectTurn = kNone;
    int furthestTurn = kNone;
    bool wasWorking = false;
    for (int index = 0; Turn & each : turns) {
        const bool works = each.loggedStage() == Stage::Correct;
        if (isOrdered(each.stage) && std::exchange(wasWorking, works) && !works) {
            each.flags |= Flag::BrokeWorking;
        }
        if (each.isCorrect()) {
            each.claimedSpeedup = firstKnown(each.claimedSpeedup, measured(each.referenceMs / each.kernelMs));
            firstCorrectTurn = firstCorrectTurn == kNone ? index : firstCorrectTurn;
        }
        if (each.kernelMs < each.floorMs) {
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
        bestTurn = furthestTurn;
    }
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
    double least = kMissing;
    for (const Turn& each : countedTurns()) {
        if (each.isCorrect()) {
            least = std::fmin(least, each.kernelMs);
        }
    }
    return least;
}

int Episode::fastestTurn() const {
    const auto fastest = std::ranges::find_if(turns, [least = fastestKernelMs()](const Turn& each) {
        return each.isCorrect() && each.kernelMs == least;
    });
    return fastest == turns.end() ? bestTurn : static_cast<int>(fastest - turns.begin());
}

double Episode::bestRooflineShare() const {
    double best = kMissing;
    for (const Turn& each : countedTurns()) {
        if (each.isCorrect()) {
            best = std::fmax(best, each.rooflineShare);
        }
    }
    return best;
}

double Episode::total(double Turn::* number) const {
    double sum = kMissing;
    for (const Turn& each : turns) {
        if (isKnown(each.*number)) {
            sum = firstKnown(sum, 0) + each.*number;
        }
    }
    return sum;
}

double Episode::highest(double Turn::* number) const {
    double best = kMissing;
    for (const Turn& each : turns) {
        best = std::fmax(best, each.*number);
    }
    return best;
}

double Episode::ofBestTurnOrAny(double Turn::* number) const {
    return turns.empty() ? kMissing : firstKnown(turn(bestTurn).*number, highest(number));
}

BilingualText turnName(const Episode& episode, int turn) {
    return BilingualText::tr("%1 · sample %2 · turn %3")
        .arg(excerpt(episode.task->text()), QString::number(episode.sample), QString::number(turn + 1));
}

} // namespace ks
