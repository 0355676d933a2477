#pragma once

#include "models/analysis/histogram.h"
#include "models/analysis/scoring.h"
#include "models/analysis/turn_progress.h"
#include "models/run/run.h"
#include "models/table/table.h"

namespace ks {

/// All that the overview page shows, reduced in a worker so that drawing it costs little.
struct Overview {
    Summary summary;
    SpeedupHistogram histogram;
    std::vector<TurnProgress> turns;
    TablePointer roofline;
    TablePointer timeSpent;
    int belowFloor = 0;        ///< Episodes that count with a time below the hardware's floor.
    double inDoubt = kMissing; ///< Correct episodes with open doubts; unknown until the run has been studied.
    QString commonestDoubt;
};

std::vector<const Episode*> episodesAt(const Run& run, const Rows& rows);

/// Throws Cancelled.
Overview makeOverview(const Counted& counted, const std::stop_token& stop = {});

} // namespace ks
