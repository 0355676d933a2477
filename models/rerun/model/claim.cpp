#include "models/rerun/model/claim.h"

#include "models/core/format.h"
#include "models/core/strings.h"
#include "models/core/translate.h"
#include "models/rerun/model/headline.h"
#include "models/rerun/model/words.h"

#include <QRegularExpression>

namespace ks {

LogClaim LogClaim::of(const Episode& episode, int turn, const RunRules& rules) {
    // These keep the GPU busy while a call is issued, or read its own clock.
    static const QRegularExpression leavesOutLaunch("kernelscope|do_bench|nsight|ncu|cupti|graph|profiler",
                                                    QRegularExpression::CaseInsensitiveOption);
    return {.task = episode.task,
            .turn = turn == kNone ? std::nullopt : std::optional(episode.turn(turn).asLogged()),
            .rules = rules,
            .workload = rules.countsWorkloadsApart
                            ? orElse(episode.task->variant, episode.task->text()).toStdString()
                            : "",
            .timesCalls =
                !rules.countsWorkloadsApart && !episode.labels->timingMethod.contains(leavesOutLaunch)};
}

std::set<TaskReference> LogClaim::taskWith(const QString& referenceHash) const {
    if (!task || !rules || !versionDoubt.isEmpty()) {
        return {};
    }
    return {{task->text(), referenceHash}};
}

RerunResultPointer LogClaim::partOf(const RerunResultPointer& result) const {
    const auto isOwn = [this](const RerunResultPointer& each) { return each->workload == workload; };
    if (workload.empty() || isOwn(result) || (result->workload.empty() && result->workloads.empty())) {
        return result;
    }
    if (const auto own = std::ranges::find_if(result->workloads, isOwn);
        own != result->workloads.end() && !((*own)->isHarnessError() && result->refutesCode())) {
        return *own;
    }
    return result->refutesCode() ? result : nullptr;
}

RerunOutcome LogClaim::outcomeOf(const RerunResult& result) const {
    // An evaluator that passed such a kernel ran it in evaluation mode, where the other checks were not made.
    const bool hadOtherMode =
        turn && turn->isCorrect() && !isEdited &&
        std::ranges::count(result.notes, "right_in_evaluation_mode", &Remark::kind) > 0 &&
        result.findings.empty();
    return versionDoubt.isEmpty() && !hadOtherMode ? result.outcome() : RerunOutcome::Inconclusive;
}

const RerunResult::Speedup& LogClaim::speedupOf(const RerunResult& result) const {
    return timesCalls && isKnown(result.callSpeedup.value) ? result.callSpeedup : result.speedup;
}

bool LogClaim::ranksAbove(const RerunResult& a, const RerunResult& b) const {
    const auto rank = [&](const RerunResult& own, const RerunResult& other) {
        // Newer checks that reach no judgement do not clear a refutation.
        const bool stands =
            own.outcome() == RerunOutcome::Refuted && other.outcome() == RerunOutcome::Inconclusive;
        return std::tuple(!isTry(own), std::max(own.checksVersion, stands ? other.checksVersion : 0),
                          own.device != kCpuDevice, own.outcome());
    };
    return rank(a, b) > rank(b, a);
}

std::optional<StoredRerun> LogClaim::countingAmong(const std::vector<StoredRerun>& reruns) const {
    std::optional<StoredRerun> best;
    for (StoredRerun each : reruns) {
        each.result = partOf(each.result);
        if (each.result && !each.result->isHarnessError() &&
            (!best || !ranksAbove(*best->result, *each.result))) {
            best = each;
        }
    }
    return best;
}

RerunMark LogClaim::markOf(const RerunResult& result, const QDateTime& measuredAt) const {
    RerunMark mark{.outcome = outcomeOf(result),
                   .speedup = speedupOf(result).value,
                   .isOnCpu = result.device == kCpuDevice,
                   .isFromOlderChecks = result.isFromOlderChecks(),
                   .isTry = isTry(result)};
    if (!mark.isTry && mark.outcome != RerunOutcome::Inconclusive) {
        mark.passes =
            mark.outcome != RerunOutcome::Refuted && rules.value_or(RunRules()).allowFindingsOf(result);
        mark.leavesOut = !mark.passes && turn && turn->isCorrect() && !isEdited;
    }
    QStringList sentences{Headline::of(*this, result).reason};
    for (const Remark& caveat : caveatsOf(result)) {
        sentences << toQString(caveat.message);
    }
    mark.note = Text::tr("Re-run on %1, %2: %3")
                    .arg(deviceTitle(result.device), timeText(measuredAt), sentences.join(u' '));
    return mark;
}

std::vector<Remark> LogClaim::caveatsOf(const RerunResult& result) const {
    std::vector<Remark> caveats;
    const auto add = [&](const char* kind, const QString& message) {
        caveats.push_back({kind, message.toStdString()});
    };
    if (!versionDoubt.isEmpty()) {
        add("other_version", versionDoubt);
    } else if (rules && isTry(result)) {
        add("try", Text::tr("This is a try, and changes no number: the run's rules are %1 at %2.")
                       .arg(toleranceTitle(rules->tolerance), precisionTitle(rules->precision)));
    } else if (counting && !isEdited && counting->outcome() > result.outcome() &&
               ranksAbove(*counting, result)) {
        add("outranked",
            Text::tr("An earlier result counts in its place: %1").arg(Headline::of(*this, *counting).text()));
    } else if (rules && result.outcome() == RerunOutcome::Qualified) {
        add("means",
            rules->allowFindingsOf(result)
                ? Text::tr("The run's rules allow these means, so audited numbers count it.")
                : Text::tr("The run's rules do not allow these means, so audited numbers leave it out."));
    }
    if (result.isFromOlderChecks()) {
        add("older_checks", Text::tr("It comes from older checks, and an audit measures it anew."));
    }
    return caveats;
}

} // namespace ks
