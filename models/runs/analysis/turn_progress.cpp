#include "models/runs/analysis/turn_progress.h"

#include "models/core/statistics.h"

namespace ks {

std::vector<TurnProgress> progressByTurn(Episodes episodes) {
    // Each episode adds only what changed, so one long episode does not make the others cost more.
    struct Change {
        int newlyCorrect = 0;
        int newlyTimed = 0;
        double logGain = 0;
        double gain = 0;
        std::vector<double> generationS;
    };
    std::vector<TurnProgress> progress;
    std::vector<Change> changes;
    for (const Episode* episode : episodes) {
        progress.resize(std::max(progress.size(), episode->turns.size()));
        changes.resize(progress.size());
        double best = kMissing;
        for (std::size_t index = 0; const Turn& turn : episode->turns) {
            Change& change = changes[index];
            ++progress[index].stages[turn.stage];
            change.newlyCorrect += std::cmp_equal(index, episode->firstCorrectTurn) ? 1 : 0;
            if (turn.speedup() > firstKnown(best, 0)) {
                change.newlyTimed += isKnown(best) ? 0 : 1;
                change.logGain += std::log2(turn.speedup()) - std::log2(firstKnown(best, 1));
                change.gain += turn.speedup() - firstKnown(best, 0);
                best = turn.speedup();
            }
            if (isKnown(turn.metrics[GenerationS])) {
                change.generationS.push_back(turn.metrics[GenerationS]);
            }
            ++index;
        }
    }
    Change total;
    for (std::size_t index = 0; index < progress.size(); ++index) {
        progress[index].correctSoFar = total.newlyCorrect += changes[index].newlyCorrect;
        progress[index].timedSoFar = total.newlyTimed += changes[index].newlyTimed;
        total.logGain += changes[index].logGain;
        progress[index].bestSoFarSum = total.gain += changes[index].gain;
        progress[index].bestSoFar = std::exp2(shareOf(total.logGain, total.newlyTimed));
        progress[index].medianGenerationS = median(changes[index].generationS);
    }
    return progress;
}

} // namespace ks
