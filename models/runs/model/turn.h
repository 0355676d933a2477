#pragma once

#include "models/core/files/source.h"
#include "models/core/flag.h"
#include "models/core/numbers.h"
#include "models/core/stage.h"
#include "models/runs/model/metrics.h"

#include <QList>

namespace ks {

/// How much a turn's timing varied, as far as its log says.
struct Noise {
    static constexpr float kUnknown = std::numeric_limits<float>::quiet_NaN();

    float kernelStdMs = kUnknown;
    float referenceStdMs = kUnknown;
    float lowestSpeedup = kUnknown; ///< The lower end of a logged interval.
};

/// Why audited numbers do not count a turn that its log calls correct.
enum class LeftOut : std::uint8_t { No, MarkedFalse, Refuted, Qualified };

/// How a turn did at one shape of its task.
struct WorkloadResult {
    QString name;
    Stage stage = Stage::NotEvaluated;
    double speedup = kMissing; ///< By default the ratio of the times.
    double referenceMs = kMissing;
    double kernelMs = kMissing;
};

inline constexpr int kTurnBefore = -2;

/// The numbers of one submission; kMissing where the log has none.
struct Turn {
    TextHandle record;                ///< Empty where the episode's record holds all of its turns.
    double claimedSpeedup = kMissing; ///< Shown, but counted only through speedup().
    double referenceMs = kMissing;
    double kernelMs = kMissing;
    MetricValues metrics;
    /// Empty for a task of one shape. Else Episode::settle() makes its stage the least of theirs, and its
    /// speedup and times their geomeans.
    QList<WorkloadResult> workloads;
    std::int64_t loggedIndex = kNone; ///< By which a training set knows it.
    Noise noise;
    int loggedNumber = kNone; ///< The sample or solution number that names its kernel file.
    /// The earlier turn that it was made from, or kNone for a root. Episode::settle() resolves kTurnBefore.
    int parent = kTurnBefore;
    Flags flags;
    Stage stage = Stage::NotEvaluated;
    LeftOut leftOut = LeftOut::No;   ///< Under audited numbers, its stage is then WrongOutput.
    std::uint8_t placeInRecord = 0;  ///< Where its own record holds other turns too.
    bool lacksLoggedSpeedup = false; ///< Its format has a field for that. The times may still give one.
    bool isFromRerun =
        false; ///< Its log has no result for it, and its stage and speedup are those of a re-run.

    bool isCorrect() const { return stage == Stage::Correct; }
    double speedup() const { return isCorrect() ? claimedSpeedup : kMissing; }
    /// Beside a measured reference, a kernel's time of 0 is a failed timing, whatever was derived from it.
    void dropSpeedupIfTimedAtZero(double loggedKernelTime) {
        claimedSpeedup = loggedKernelTime == 0 && isKnown(referenceMs) ? kMissing : claimedSpeedup;
    }

    bool isLeftOut() const { return leftOut != LeftOut::No; }
    Stage loggedStage() const {
        if (isFromRerun) {
            return Stage::NotEvaluated;
        }
        return isLeftOut() ? Stage::Correct : stage;
    }
    Turn asLogged() const;
    /// The stage to draw. A turn that is left out never looks correct, even under claimed numbers.
    Stage glyph() const { return isLeftOut() ? Stage::WrongOutput : stage; }
    /// Its stage in words, or why it is left out.
    QString title() const;
};

} // namespace ks
