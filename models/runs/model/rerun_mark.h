#pragma once

#include "gpu/protocol/outcome.h"
#include "models/runs/model/episode.h"

#include <map>

namespace ks {

/// In lower case.
QString outcomeTitle(RerunOutcome outcome);

/// What a re-run means for one turn of a log.
struct RerunMark {
    RerunOutcome outcome = RerunOutcome::Inconclusive;
    double speedup = kMissing; ///< By the clock of the log's evaluator.
    bool isOnCpu = false;
    bool isFromOlderChecks = false;
    bool isTry = false;     ///< It was not made under the run's rules, and changes no number.
    bool passes = false;    ///< The kernel is right, by means that the run's rules allow.
    bool leavesOut = false; ///< The log calls the kernel correct, and audited numbers do not.
    QString note;

    bool refutesLog() const { return leavesOut && outcome == RerunOutcome::Refuted; }
    /// "confirmed 2.41×", "refuted (try)"
    QString text() const;

    bool operator==(const RerunMark& other) const {
        // The note spells out the rest.
        return outcome == other.outcome && note == other.note && passes == other.passes &&
               leavesOut == other.leavesOut &&
               (speedup == other.speedup || (!isKnown(speedup) && !isKnown(other.speedup)));
    }
};

/// By an episode's index in its run, and then by turn.
using RerunMarks = std::map<std::size_t, std::map<int, RerunMark>>;

} // namespace ks
