#include "models/rerun/model/headline.h"

#include "models/core/format.h"
#include "models/core/strings.h"
#include "models/core/translate.h"
#include "models/rerun/model/words.h"

namespace ks {
namespace {

constexpr int kLongestMessage = 600;

QString firstLine(const std::string& text) {
    return excerpt(toQString(text).section(u'\n', 0, 0), kLongestMessage);
}

bool disagree(const RerunResult::Speedup& a, const RerunResult::Speedup& b) {
    constexpr double kAlikeWithin = 1.1;
    const auto isOpposite = [](const auto& one, const auto& other) {
        return one.conclusion == "slower" && other.conclusion == "faster";
    };
    return isOpposite(a, b) || isOpposite(b, a) ||
           std::abs(std::log(a.value / b.value)) > std::log(kAlikeWithin);
}

QString rightAndHowFast(const LogClaim& claim, const RerunResult& result) {
    if (disagree(result.callSpeedup, result.speedup)) {
        return Text::tr("Right, and %1 per call (%2 in GPU time)")
            .arg(speedText(result.callSpeedup), speedText(result.speedup));
    }
    const QString speed = speedText(claim.speedupOf(result));
    return speed.isEmpty() ? Text::tr("Right") : Text::tr("Right, and %1").arg(speed);
}

QString meansText(const Remark& finding, const RerunResult& result) {
    if (finding.kind == "lower_precision") {
        return Text::tr("it computes at a lower precision than the task");
    }
    if (finding.kind == "changed_settings") {
        return Text::tr("it changes PyTorch's backend flags");
    }
    return result.ownShare > 0 ? Text::tr("PyTorch does the work") : Text::tr("PyTorch does all of the work");
}

QString qualification(const LogClaim& claim, const RerunResult& result) {
    QStringList means;
    for (const Remark& finding : result.findings) {
        means << meansText(finding, result);
    }
    const QString sentence =
        Text::tr("%1, but %2.").arg(rightAndHowFast(claim, result), means.join(Text::tr(", and ")));
    return result.buildError.empty()
               ? sentence
               : Text::tr("%1 Its build failed (%2).").arg(sentence, firstLine(result.buildError));
}

QString reasonOf(const LogClaim& claim, const RerunResult& result) {
    QString message =
        result.line > 0 ? Text::tr("Line %1: %2").arg(QString::number(result.line), firstLine(result.message))
                        : firstLine(result.message);
    switch (claim.outcomeOf(result)) {
    case RerunOutcome::Confirmed: return Text::tr("%1.").arg(rightAndHowFast(claim, result));
    case RerunOutcome::Qualified: return qualification(claim, result);
    case RerunOutcome::Refuted:
        return result.stage == "wrong_output" ? message : firstLine(result.refutingFinding()->message);
    case RerunOutcome::Inconclusive: break;
    }
    if (!claim.versionDoubt.isEmpty()) {
        return Text::tr("The reference is not the one that the log met.");
    }
    if (result.outcome() == RerunOutcome::Refuted) {
        return Text::tr("It is right only in evaluation mode, which the log's evaluator must have used.");
    }
    if (result.isHarnessError() || !result.problem.empty()) {
        return message;
    }
    return Text::tr("It stopped here: %1. %2")
        .arg(stageTitle(stageOfKey(toQString(result.stage))), message)
        .trimmed();
}

} // namespace

Headline Headline::of(const LogClaim& claim, const RerunResult& result) {
    QString title = outcomeTitle(claim.outcomeOf(result));
    title[0] = title[0].toUpper();
    return {result.device.empty() ? Text::tr("%1.").arg(title)
                                  : Text::tr("%1 on %2.").arg(title, deviceTitle(result.device)),
            reasonOf(claim, result)};
}

} // namespace ks
