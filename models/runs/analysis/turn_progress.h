#pragma once

#include "models/runs/analysis/summary.h"

namespace ks {

/// Where all episodes stood after one turn.
struct TurnProgress {
    StageCounts stages; ///< Of the submissions made in this turn.
    int correctSoFar = 0;
    int timedSoFar = 0;
    double bestSoFar = kMissing; ///< The geomean over the episodes timed so far.
    double bestSoFarSum = 0;
    double medianGenerationS = kMissing;
};

/// One entry for each turn of the longest episode. An episode that has ended keeps its result.
std::vector<TurnProgress> progressByTurn(Episodes episodes);

} // namespace ks
