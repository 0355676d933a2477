#pragma once

#include "models/core/inference.h"
#include "models/core/provenance.h"
#include "models/core/sides.h"
#include "models/runs/analysis/task_join.h"

namespace ks {

/// What became of a task from A to B.
enum class Outcome : std::uint8_t { Gained, Lost, Faster, Slower, Tied, Untimed, Neither, OnlyInA, OnlyInB };
inline constexpr std::array kOutcomes{Outcome::Gained,  Outcome::Lost,    Outcome::Faster,
                                      Outcome::Slower,  Outcome::Tied,    Outcome::Untimed,
                                      Outcome::Neither, Outcome::OnlyInA, Outcome::OnlyInB};
/// Two kernels within this factor of each other are tied, and so are two within their logged noise.
inline constexpr double kTieFactor = 1.02;

/// The name in JSON and in filters.
const char* outcomeKey(Outcome outcome);
QString outcomeTitle(Outcome outcome);
QString outcomeHelp(Outcome outcome);

/// What the speeds of two runs are compared by.
enum class SpeedBasis : std::uint8_t {
    Speedup,
    KernelTime, ///< A run has no reference times, but the GPU is the same.
    None,       ///< A run has no reference times, and the GPUs differ or are not named.
};

struct PairedTask {
    struct Side {
        std::vector<const Episode*> samples; ///< Empty if this run did not evaluate the task.
        const Episode* best = nullptr;
        int attempts = 0;
        int correct = 0;
        /// A speedup or a time in milliseconds, by the basis. Where the numbers of samples differ, the
        /// expected best of the smaller number, on a log scale.
        double speed = kMissing;
    };

    const Task* task = nullptr;
    BothSides<Side> sides;
    Outcome outcome = Outcome::Neither;
    double ratio = kMissing; ///< Above 1 where B is faster.
};

/// Run B against run A, on the tasks that both evaluated. docs/numbers.md defines its numbers.
struct RunComparison {
    struct Solved {
        int both = 0;
        BothSides<int> only{};
        int neither = 0;
        double pValue = 1;
    };

    BothSides<FilteredRun> filteredRuns; ///< As they were given. Those of `other` are empty.
    BothSides<ScoredRun> whole;
    BothSides<ScoredRun> shared;
    BothSides<Summary> summaries; ///< Of the shared tasks.
    std::vector<PairedTask> tasks;
    QStringList mismatches; ///< The warnings that neither run has by itself.
    Provenance provenance;
    /// The side whose problems cannot be paired until it is given a level; else kNone.
    int sideWithoutLevel = kNone;

    int sharedTasks = 0;
    BothSides<int> unmatched{};
    Solved solved;
    bool hasSeveralSamples = false;
    BothSides<double> passAt1{kMissing, kMissing};
    Estimate passAt1Difference;

    SpeedBasis basis = SpeedBasis::Speedup;
    int pairs = 0;
    int equalisedPairs = 0; ///< Those with unequal numbers of samples.
    Estimate ratio;
    /// The ratio by kernel time, where one GPU was set against two baselines.
    Estimate kernelTimeRatio;

    /// The same under the other kind of numbers. Null if the audit leaves out no kernel.
    std::shared_ptr<const RunComparison> other;

    int countOf(Outcome outcome) const;
    const RunComparison& under(Numbers numbers) const {
        return other && whole[kLeft].run->numbers != numbers ? *other : *this;
    }
    bool hasAuditedNumbers() const { return !whole[kLeft].audit.isEmpty() || !whole[kRight].audit.isEmpty(); }
};

/// Puts "A: " and "B: " before the names.
BothSides<FilteredRun> withLetters(BothSides<FilteredRun> filteredRuns);

/// Throws Cancelled.
RunComparison compareRuns(BothSides<FilteredRun> filteredRuns, Scoring scoring,
                          const std::stop_token& stop = {});
/// The same in the language of this thread. Throws Cancelled.
std::shared_ptr<const RunComparison> comparedAnew(const RunComparison& comparison,
                                                  const std::stop_token& stop);

} // namespace ks
