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
    const auto ran = std::ranges::count_if(
        result.workloads, [](const RerunResultPointer& each) { return !each->isHarnessError(); });
    QString right = Text::tr("Right");
    if (result.workloads.size() > 1) {
        right =
            ran == std::ssize(result.workloads)
                ? Text::tr("Right at all %1 workloads").arg(ran)
                : Text::tr("Right at the %1 of %2 workloads that ran").arg(ran).arg(result.workloads.size());
    }
    if (disagree(result.callSpeedup, result.speedup)) {
        return Text::tr("%1, and %2 per call (%3 in GPU time)")
            .arg(right, speedText(result.callSpeedup), speedText(result.speedup));
    }
    const QString speed = speedText(claim.speedupOf(result));
    return speed.isEmpty() ? right : Text::tr("%1, and %2").arg(right, speed);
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
    QString message = atLine(firstLine(result.message), result.line, result.place);
    switch (claim.outcomeOf(result)) {
    case RerunOutcome::Confirmed: return Text::tr("%1.").arg(rightAndHowFast(claim, result));
    case RerunOutcome::Qualified: return qualification(claim, result);
    case RerunOutcome::Refuted: {
        const Remark* finding = result.refutingFinding();
        return result.stage == "wrong_output"
                   ? message
                   : atLine(firstLine(finding->message), finding->line, finding->place);
    }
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
