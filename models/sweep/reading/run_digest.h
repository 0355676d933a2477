#pragma once

#include "models/runs/analysis/caveats.h"
#include "models/runs/analysis/step_curves.h"

namespace ks {

/// The headline numbers of some episodes.
struct RunScores {
    int level = kNone;
    double episodes = kMissing;
    double tasks = kMissing;
    double compiled = kMissing;
    double correct = kMissing;
    double fast1 = kMissing;
    double geomean = kMissing;
    double median = kMissing;
};

/// What a run did with one task.
struct TaskDigest {
    TaskId id;
    bool isEvaluated = false;
    int attempts = 0;
    int correct = 0;
    /// Of the correct attempts that have one.
    std::vector<double> speedups;
    std::vector<double> kernelMs;
    double referenceMs = kMissing;

    // Of its best episode.
    Stage stage = Stage::NotEvaluated;
    int episode = kNone;
    int turn = kNone;

    double bestSpeedup() const { return speedups.empty() ? kMissing : std::ranges::max(speedups); }
    double bestKernelMs() const { return kernelMs.empty() ? kMissing : std::ranges::min(kernelMs); }
};

/// All that a sweep shows of a run, under one filter and rule. It holds no episode, so hundreds fit in
/// memory.
struct RunDigest {
    /// fastP has a value for each p from 0 to 10, in so many steps for each 1×.
    static constexpr int kStepsPerSpeedup = 50;

    BilingualText failure; ///< Why the run cannot be read. All else is then empty.
    BilingualTexts warnings;
    QString model;
    Conditions conditions;
    bool isAudited = false;
    bool hasAudit = false;
    bool takesBaseline = false;
    bool hasUnlevelledTasks = false;
    bool poolsSteps = false;

    RunScores all;
    std::vector<RunScores> levels;
    std::vector<TaskDigest> tasks;
    std::vector<double> fastP;
    /// These three count from 1.
    std::vector<double> passAtK;
    std::vector<double> bestAtK;
    std::vector<double> bestSoFar;
    StepCurves steps;
    QByteArray description; ///< See SweepRequest::describe.

    /// All that was measured, by which a copy is known. Empty if that is so little that it could agree by
    /// chance.
    std::vector<double> measurements() const;

    /// Throws Cancelled.
    static RunDigest of(const ScoredRun& scored, const std::stop_token& stop);
};

using DigestPointer = std::shared_ptr<const RunDigest>;

} // namespace ks
