#pragma once

#include "models/runs/model/episode_labels.h"
#include "models/runs/model/task.h"
#include "models/runs/model/turns.h"

namespace ks {

/// One attempt at one task.
struct Episode {
    std::shared_ptr<const Task> task;
    Turns turns;
    TextHandle record;
    SharedLabels labels;
    std::int64_t line = 0;
    int index = kNone; ///< Its place in the run, and its id: the same in every snapshot and in every copy.
    int sample = kNone;
    int step = kNone;
    int transcriptIndex = kNone; ///< Its place among the transcripts that the run's text reader has replayed.
    Flags flags;                 ///< Its own and those of every turn.
    std::uint16_t scoreMetric = Reward; ///< What stands in for speed where it has no times.
    bool countsLastTurn = false;        ///< A copy whose stage and best are those of its last turn.

    // Set by settle().
    Stage stage = Stage::HarnessError;
    double bestSpeedup = kMissing;
    int bestTurn =
        kNone; ///< By speedup, else by its time, else by a search's score, else the last that got furthest.
    int firstCorrectTurn = kNone;

    /// Derives the members above, and the speedups and flags of `own`, which are to be its turns.
    void settle(std::span<Turn> own);

    /// A copy that has those in place of its own, and is settled.
    Episode withTurns(std::vector<Turn> others) const;
    /// A copy that counts as its last turn.
    Episode atLastTurn() const;

    bool isOfAgent() const { return transcriptIndex != kNone; }
    int turnCount() const { return static_cast<int>(turns.size()); }
    Turn turn(int index) const { return turns[index]; }
    /// Turn::glyph() and Turn::title() of the turn that it counts as.
    Stage glyph() const { return turns.empty() ? stage : turn(bestTurn).glyph(); }
    QString title() const { return turns.empty() ? stageTitle(stage) : turn(bestTurn).title(); }
    double lastSpeedup() const { return turns.empty() ? kMissing : turns.back().speedup(); }
    double bestKernelMs() const { return turns.empty() ? kMissing : turn(bestTurn).kernelMs; }
    /// The least time of a correct kernel that counts. Where reference times vary, bestTurn may be another.
    double fastestKernelMs() const;
    /// The turn that has that time; else bestTurn.
    int fastestTurn() const;
    double bestRooflineShare() const { return metric(RooflineShare, TurnMetric::OfEpisode::HighestCorrect); }
    /// All of them count, or the last alone.
    int firstCountedTurn() const { return countsLastTurn ? turnCount() - 1 : 0; }

    /// The best turn's, or else the highest that any turn logged.
    double referenceMs() const;
    double metric(MetricId id, TurnMetric::OfEpisode rule) const;
};

/// Its task, sample and number.
BilingualText turnName(const Episode& episode, int turn);

} // namespace ks
