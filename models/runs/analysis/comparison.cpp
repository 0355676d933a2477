#include "models/runs/analysis/comparison.h"

#include "models/core/error.h"
#include "models/core/language.h"
#include "models/core/translate.h"
#include "models/runs/analysis/caveats.h"
#include "models/runs/analysis/samples.h"

#include <algorithm>

namespace ks {
namespace {

bool isShared(const JoinedTask& task) {
    return task.evaluatedBy() == 2;
}

bool lacksSpeedups(const ScoredRun& scored) {
    const auto has = [&](auto number) {
        return std::ranges::any_of(
            scored.samples, [&](const Episode* episode) { return isKnown(std::invoke(number, episode)); });
    };
    return !has(&Episode::bestSpeedup) && has(&Episode::fastestKernelMs);
}

SpeedBasis basisFor(const BothSides<ScoredRun>& runs) {
    if (std::ranges::none_of(runs, lacksSpeedups)) {
        return SpeedBasis::Speedup;
    }
    return shareOneGpu(runs[kLeft].run->info, runs[kRight].run->info) ? SpeedBasis::KernelTime
                                                                      : SpeedBasis::None;
}

/// A time is scored by its inverse, which gives the ratio that a common baseline would.
SampleScores scoresOf(Episodes attempts, SpeedBasis basis) {
    std::vector<double> scores;
    for (const Episode* episode : attempts) {
        const double score =
            measured(basis == SpeedBasis::Speedup ? episode->bestSpeedup : 1 / episode->fastestKernelMs());
        if (isKnown(score)) {
            scores.push_back(score);
        }
    }
    return {std::move(scores), static_cast<int>(attempts.size())};
}

/// How far the ratio of the two best kernels may be off by their logs' own account, as a natural logarithm.
double noiseOf(const PairedTask& task, SpeedBasis basis) {
    const auto turnOf = [basis](const PairedTask::Side& side) {
        return side.best->turn(basis == SpeedBasis::Speedup ? side.best->bestTurn : side.best->fastestTurn());
    };
    // A reference time that both take from one baseline cancels out.
    const bool countsReference = basis == SpeedBasis::Speedup && turnOf(task.sides[kLeft]).referenceMs !=
                                                                     turnOf(task.sides[kRight]).referenceMs;
    double noise = 0;
    for (const PairedTask::Side& side : task.sides) {
        const Turn& turn = turnOf(side);
        const double ofTimes =
            std::hypot(firstKnown(turn.noise.kernelStdMs / turn.kernelMs, 0),
                       countsReference ? firstKnown(turn.noise.referenceStdMs / turn.referenceMs, 0) : 0);
        noise = std::hypot(
            noise, firstKnown(std::log(turn.speedup() / turn.noise.lowestSpeedup), std::log1p(ofTimes)));
    }
    return noise;
}

Outcome outcomeOf(const PairedTask& task, SpeedBasis basis) {
    const auto& [a, b] = task.sides;
    if (a.attempts == 0 || b.attempts == 0) {
        return a.attempts > 0 ? Outcome::OnlyInA : Outcome::OnlyInB;
    }
    if (a.correct == 0) {
        return b.correct > 0 ? Outcome::Gained : Outcome::Neither;
    }
    if (b.correct == 0) {
        return Outcome::Lost;
    }
    if (!isKnown(task.ratio)) {
        return Outcome::Untimed;
    }
    const double tie = std::max(kTieFactor, std::exp(noiseOf(task, basis)));
    if (task.ratio > tie) {
        return Outcome::Faster;
    }
    return task.ratio < 1 / tie ? Outcome::Slower : Outcome::Tied;
}

/// One value for each task that a bootstrap draws from.
struct Differences {
    std::vector<double> shareCorrect;
    std::vector<double> logRatio;
    BothSides<double> shareCorrectSums{};
};

void addTask(const JoinedTask& joined, Rule rule, RunComparison& comparison, Differences& differences) {
    PairedTask& task = comparison.tasks.emplace_back(PairedTask{joined.task});
    const auto& [a, b] = task.sides;
    const auto fewest = static_cast<int>(
        std::min(joined.sides[kLeft].attempts(rule).size(), joined.sides[kRight].attempts(rule).size()));
    BothSides<ExpectedBest> bests;
    for (const std::size_t side : kSides) {
        if (joined.sides[side].isEvaluated) {
            const Episodes attempts = joined.sides[side].attempts(rule);
            const SampleScores scores = scoresOf(attempts, comparison.basis);
            bests[side] = scores.bestOf(isShared(joined) ? fewest : scores.samples());
            task.sides[side] = {
                .samples = joined.sides[side].samples,
                .best = bestOf(attempts),
                .attempts = scores.samples(),
                .correct = static_cast<int>(std::ranges::count(attempts, Stage::Correct, &Episode::stage)),
                .speed =
                    comparison.basis == SpeedBasis::Speedup ? bests[side].geomean : 1 / bests[side].geomean};
        }
    }
    const double logRatio = std::log2(bests[kRight].geomean) - std::log2(bests[kLeft].geomean);
    if (comparison.basis != SpeedBasis::None && std::isfinite(logRatio)) {
        task.ratio = bests[kRight].geomean / bests[kLeft].geomean;
        differences.logRatio.push_back(logRatio);
        comparison.equalisedPairs += a.attempts != b.attempts ? 1 : 0;
    }
    task.outcome = outcomeOf(task, comparison.basis);
    if (isShared(joined)) {
        differences.shareCorrect.push_back(shareOf(b.correct, b.attempts) - shareOf(a.correct, a.attempts));
        differences.shareCorrectSums[kLeft] += shareOf(a.correct, a.attempts);
        differences.shareCorrectSums[kRight] += shareOf(b.correct, b.attempts);
        comparison.hasSeveralSamples = comparison.hasSeveralSamples || std::max(a.attempts, b.attempts) > 1;
    }
}

void addEstimates(const Differences& differences, RunComparison& comparison, const std::stop_token& stop) {
    comparison.sharedTasks = static_cast<int>(differences.shareCorrect.size());
    comparison.unmatched = {comparison.countOf(Outcome::OnlyInA), comparison.countOf(Outcome::OnlyInB)};
    auto& [both, only, neither, pValue] = comparison.solved;
    only = {comparison.countOf(Outcome::Lost), comparison.countOf(Outcome::Gained)};
    neither = comparison.countOf(Outcome::Neither);
    both = comparison.sharedTasks - only[kLeft] - only[kRight] - neither;
    pValue = signTest(only[kLeft], only[kRight]);
    for (const std::size_t side : kSides) {
        comparison.passAt1[side] = shareOf(differences.shareCorrectSums[side], comparison.sharedTasks);
    }
    auto difference = inParallel([&] { return bootstrapMean(differences.shareCorrect, stop); });
    comparison.pairs = static_cast<int>(differences.logRatio.size());
    comparison.ratio = fromLog2(bootstrapMean(differences.logRatio, stop));
    comparison.passAt1Difference = difference.get();
}

Estimate kernelTimeRatio(const std::vector<JoinedTask>& tasks, Rule rule, const std::stop_token& stop) {
    RunComparison byTime{.basis = SpeedBasis::KernelTime};
    Differences differences;
    for (const JoinedTask& task : tasks) {
        if (isShared(task)) {
            addTask(task, rule, byTime, differences);
        }
    }
    return fromLog2(bootstrapMean(differences.logRatio, stop));
}

int sideWithoutLevel(const BothSides<ScoredRun>& runs) {
    for (const std::size_t side : kSides) {
        const RunInfo& own = runs[side].run->info;
        if (own.hasUnlevelledTasks && own.assumedLevel == kNone &&
            std::ranges::any_of(runs[1 - side].run->tasks,
                                [](const auto& task) { return task->isNumbered(); })) {
            return static_cast<int>(side);
        }
    }
    return kNone;
}

QStringList ownWarnings(const RunComparison& comparison, const std::vector<JoinedTask>& tasks) {
    QStringList warnings;
    if (comparison.sideWithoutLevel != kNone) {
        warnings << Text::tr("%1 does not say which level it is, so its problems cannot be paired.")
                        .arg(kSideLetters.at(static_cast<std::size_t>(comparison.sideWithoutLevel)));
    }
    for (const std::size_t side : kSides) {
        const auto unevaluated =
            static_cast<int>(std::ranges::count_if(tasks, [side](const JoinedTask& task) {
                return !task.sides[side].isEvaluated && !task.sides[side].episodes.empty();
            }));
        if (unevaluated > 0) {
            warnings << Text::tr("Left out: %Ln task(s) that %1 attempted but did not evaluate.", nullptr,
                                 unevaluated)
                            .arg(kSideLetters[side]);
        }
    }
    return warnings;
}

} // namespace

const char* outcomeKey(Outcome outcome) {
    constexpr std::array kKeys{"gained",  "lost",    "faster",    "slower",   "tied",
                               "untimed", "neither", "only_in_a", "only_in_b"};
    return kKeys.at(static_cast<std::size_t>(outcome));
}

QString outcomeTitle(Outcome outcome) {
    switch (outcome) {
    case Outcome::Gained: return Text::tr("gained");
    case Outcome::Lost: return Text::tr("lost");
    case Outcome::Faster: return Text::tr("faster");
    case Outcome::Slower: return Text::tr("slower");
    case Outcome::Tied: return Text::tr("tied");
    case Outcome::Untimed: return Text::tr("untimed");
    case Outcome::Neither: return Text::tr("neither");
    case Outcome::OnlyInA: return Text::tr("only in A");
    case Outcome::OnlyInB: break;
    }
    return Text::tr("only in B");
}

QString outcomeHelp(Outcome outcome) {
    switch (outcome) {
    case Outcome::Gained: return Text::tr("B solved it and A did not.");
    case Outcome::Lost: return Text::tr("A solved it and B did not.");
    case Outcome::Faster:
        return Text::tr("Both solved it, and B's kernel is faster by more than 2% and the logged noise.");
    case Outcome::Slower:
        return Text::tr("Both solved it, and A's kernel is faster by more than 2% and the logged noise.");
    case Outcome::Tied:
        return Text::tr("Both solved it, with kernels within 2% or the logged noise of each other.");
    case Outcome::Untimed: return Text::tr("Both solved it, but their speeds cannot be compared.");
    case Outcome::Neither: return Text::tr("Neither solved it.");
    case Outcome::OnlyInA:
    case Outcome::OnlyInB: break;
    }
    return Text::tr("Only one run evaluated it, so it counts in no figure.");
}

int RunComparison::countOf(Outcome outcome) const {
    return static_cast<int>(std::ranges::count(tasks, outcome, &PairedTask::outcome));
}

BothSides<FilteredRun> withLetters(BothSides<FilteredRun> filteredRuns) {
    distinguishNames(filteredRuns);
    for (const std::size_t side : kSides) {
        filteredRuns[side].name = kSideLetters[side] + (": " + filteredRuns[side].name);
    }
    return filteredRuns;
}

namespace {

RunComparison compareScored(BothSides<ScoredRun> runs, const std::stop_token& stop) {
    throwIfCancelled(stop);
    RunComparison comparison{.whole = std::move(runs)};
    const Scoring scoring = comparison.whole[kLeft].scoring;
    const std::vector<JoinedTask> joined = joinTasks(comparison.whole);
    auto warnings = inParallel([&] { return mismatches(comparison.whole, joined); });
    auto summaries = inParallel([&] {
        for (const std::size_t side : kSides) {
            comparison.shared[side] = onTasks(comparison.whole[side], side, joined, isShared);
            comparison.summaries[side] = summarise(comparison.shared[side]);
        }
    });
    comparison.tasks.reserve(joined.size());
    comparison.basis = basisFor(comparison.whole);
    Differences differences;
    for (const JoinedTask& task : joined) {
        if (task.evaluatedBy() > 0) {
            addTask(task, scoring.rule, comparison, differences);
        }
    }
    addEstimates(differences, comparison, stop);
    const RunInfo& a = comparison.whole[kLeft].run->info;
    const RunInfo& b = comparison.whole[kRight].run->info;
    if (comparison.basis == SpeedBasis::Speedup && shareOneGpu(a, b) && !shareOneBaseline(a, b)) {
        comparison.kernelTimeRatio = kernelTimeRatio(joined, scoring.rule, stop);
    }
    comparison.sideWithoutLevel = comparison.sharedTasks == 0 ? sideWithoutLevel(comparison.whole) : kNone;
    summaries.get();
    comparison.mismatches = warnings.get() + ownWarnings(comparison, joined);
    comparison.provenance = provenanceOf(comparison.whole);
    comparison.provenance.warnings = comparison.mismatches + comparison.provenance.warnings;
    return comparison;
}

} // namespace

RunComparison compareRuns(BothSides<FilteredRun> filteredRuns, Scoring scoring, const std::stop_token& stop) {
    const BothSides<FilteredRun> lettered = withLetters(filteredRuns);
    RunComparison comparison = compareScored(
        {applyScoring(lettered[kLeft], scoring), applyScoring(lettered[kRight], scoring)}, stop);
    comparison.filteredRuns = std::move(filteredRuns);
    if (const auto& [a, b] = comparison.whole; a.other || b.other) {
        comparison.other = std::make_shared<const RunComparison>(
            compareScored({a.other ? *a.other : a, b.other ? *b.other : b}, stop));
    }
    return comparison;
}

std::shared_ptr<const RunComparison> comparedAnew(const RunComparison& comparison,
                                                  const std::stop_token& stop) {
    return std::make_shared<const RunComparison>(
        compareRuns(comparison.filteredRuns, comparison.whole[kLeft].scoring, stop));
}

} // namespace ks
