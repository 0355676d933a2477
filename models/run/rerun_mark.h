#pragma once

#include "models/run/episode.h"

#include <array>
#include <map>

namespace ks {

/// What a turn's latest re-run found, in brief.
struct RerunMark {
    /// Graver ones are larger.
    enum class Outcome : std::uint8_t { Passed, Failed, Refuted };
    /// The names in filters, in that order.
    static constexpr std::array kOutcomeKeys{"passed", "failed", "refuted"};

    Outcome outcome = Outcome::Failed;
    Stage stage = Stage::Unknown;
    double speedup = kMissing;
    bool isOnCpu = false;
    QString note;

    bool operator==(const RerunMark& other) const {
        return outcome == other.outcome && stage == other.stage && note == other.note &&
               (speedup == other.speedup || (!isKnown(speedup) && !isKnown(other.speedup)));
    }
};

/// By an episode's index in its run, and then by turn.
using RerunMarks = std::map<std::size_t, std::map<int, RerunMark>>;

} // namespace ks
