#include "models/runs/dataset/picking.h"

#include "models/core/translate.h"

namespace ks {
namespace {

/// Whether a correct turn may be a record.
bool isEligible(const Pick& pick, DatasetReport::LeftOut& leftOut, Problems& problems) {
    switch (pick.episode->turn(pick.turn).leftOut) {
    case LeftOut::MarkedFalse: ++leftOut.markedFalse; return false;
    case LeftOut::Refuted: ++leftOut.refuted; return false;
    case LeftOut::Qualified: ++leftOut.qualified; return false;
    case LeftOut::No: break;
    }
    // A log with indices is meant to go in whole, so a gap in it is a fault.
    const bool isIndexed = pick.run->info.isIndexed;
    if (!isKnown(pick.speedup()) && !isIndexed) {
        ++leftOut.untimed;
        return false;
    }
    if (isIndexed && (!isKnown(pick.speedup()) || pick.episode->turn(pick.turn).lacksLoggedSpeedup)) {
        problems.add(Text::tr("The speedup is missing, not finite or not above 0"), rowName(pick));
    }
    if (pick.index == kNone) {
        problems.add(Text::tr("The index is not a whole number from 0"), rowName(pick));
    }
    return true;
}

} // namespace

StagePicks pickTurns(const DatasetPlan& plan, std::size_t stage, DatasetReport::LeftOut& leftOut,
                     Problems& problems) {
    StagePicks result;
    std::vector<Pick>& picks = result.picks;
    std::int64_t position = 0;
    for (const FilteredRun& source : plan.stages[stage].sources) {
        const AnnotatedRun& run = *source.run;
        std::vector<bool> isSelected(run.episodes.size());
        for (const Episode* episode : source.episodes) {
            isSelected[static_cast<std::size_t>(episode->index)] = true;
        }
        for (const Episode* episode : run.episodes) {
            const auto first = std::ssize(picks);
            for (int turn = 0; turn < episode->turnCount(); ++turn, ++position) {
                if (!episode->turn(turn).isCorrect()) {
                    continue;
                }
                const Pick pick{&run, episode, turn, stage,
                                run.info.isIndexed ? episode->turn(turn).loggedIndex : position};
                result.passedOver.insert(pick.index);
                if (isSelected[static_cast<std::size_t>(episode->index)] &&
                    isEligible(pick, leftOut, problems)) {
                    picks.push_back(pick);
                }
            }
            if (!plan.takesAllTurns && std::ssize(picks) > first) {
                const auto own = picks.begin() + first;
                std::iter_swap(own, std::ranges::max_element(own, picks.end(), {}, &Pick::speedup));
                picks.erase(own + 1, picks.end());
            }
        }
    }
    for (const Pick& pick : picks) {
        result.passedOver.erase(pick.index);
    }
    return result;
}

} // namespace ks
