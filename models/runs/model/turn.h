#pragma once

#include "models/core/files/source.h"
#include "models/core/flag.h"
#include "models/core/numbers.h"
#include "models/core/stage.h"

#include <vector>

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

/// The numbers of one submission; kMissing where the log has none.
struct Turn {
    TextHandle record;                ///< Empty where the episode's record holds all of its turns.
    double claimedSpeedup = kMissing; ///< Shown, but counted only through speedup().
    double referenceMs = kMissing;
    double kernelMs = kMissing;
    double floorMs = kMissing;
    double rooflineShare = kMissing;
    double referenceRooflineShare = kMissing;
    double reward = kMissing;
    double tokens = kMissing;
    double generationS = kMissing;
    double stepS = kMissing;
    double evaluationS = kMissing;
    double queueWaitS = kMissing;
    std::int64_t loggedIndex = kNone; ///< By which a training set knows it.
    Noise noise;
    int loggedNumber = kNone; ///< The sample or solution number that names its kernel file.
    Flags flags;
    Stage stage = Stage::NotEvaluated;
    LeftOut leftOut = LeftOut::No;   ///< Under audited numbers, its stage is then WrongOutput.
    bool lacksLoggedSpeedup = false; ///< Its format has a field for that. The times may still give one.

    bool isCorrect() const { return stage == Stage::Correct; }
    double speedup() const { return isCorrect() ? claimedSpeedup : kMissing; }
    /// Beside a measured reference, a kernel's time of 0 is a failed timing, whatever was derived from it.
    void dropSpeedupIfTimedAtZero(double loggedKernelTime) {
        claimedSpeedup = loggedKernelTime == 0 && isKnown(referenceMs) ? kMissing : claimedSpeedup;
    }

    bool isLeftOut() const { return leftOut != LeftOut::No; }
    Stage loggedStage() const { return isLeftOut() ? Stage::Correct : stage; }
    Turn asLogged() const;
    /// The stage to draw. A turn that is left out never looks correct, even under claimed numbers.
    Stage glyph() const { return isLeftOut() ? Stage::WrongOutput : stage; }
    /// Its stage in words, or why it is left out.
    QString title() const;
};

/// An attempt within a turn that the model then mended.
struct FailedTry {
    Stage stage = Stage::Unknown;
    std::string message;
    int line = 0; ///< Where the message starts in TurnText::failedTries, from 0.
};

/// The text of one turn, as valid UTF-8. What the log lacks is empty.
struct TurnText {
    std::string code;
    std::string feedback;
    std::string reply;
    std::string reasoning;
    std::string reference;
    std::string prompt;
    std::string failedTries;
    std::string record;
    QString codeNote; ///< Why the code is absent or in doubt.
    std::vector<FailedTry> tries;
    std::string episodeError; ///< What ended the episode after this turn. The feedback ends in it too.
};

using TextPart = std::string TurnText::*;

} // namespace ks
