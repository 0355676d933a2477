#include "models/sweep/reading/run_digest.h"

#include "models/core/translate.h"
#include "models/runs/analysis/figures.h"
#include "models/runs/analysis/run_caveats.h"
#include "models/runs/analysis/samples.h"

#include <set>

namespace ks {
namespace {

RunScores scoresOf(const Standing& standing, int level = kNone) {
    const Summary& summary = standing.summary;
    const double episodes = summary.episodes;
    const double tasks = summary.tasks;
    // A run that still waits for its evaluation has not failed.
    if (summary.stages[Stage::NotEvaluated] == summary.episodes) {
        return {level, episodes, tasks};
    }
    return {.level = level,
            .episodes = episodes,
            .tasks = tasks,
            .compiled = shareOf(summary.funnel.compiled, summary.episodes),
            .correct = standing.fast.at(0),
            .fast1 = standing.fast.at(1),
            .geomean = summary.speedup.geomean,
            .median = summary.speedup.median};
}

TaskDigest taskDigestOf(const JoinedTask& task, Rule rule) {
    const JoinedTask::Side& own = task.sides.front();
    const Episodes attempts = own.attempts(rule);
    const Episode& best = *bestOf(attempts);
    TaskDigest digest{.id = *task.task,
                      .isEvaluated = own.isEvaluated,
                      .attempts = static_cast<int>(attempts.size()),
                      .referenceMs = typicalReferenceMs(own.samples),
                      .stage = best.stage,
                      .episode = best.index,
                      .turn = best.bestTurn};
    for (const Episode* episode : attempts) {
        digest.correct += episode->stage == Stage::Correct ? 1 : 0;
        digest.speedups.push_back(measured(episode->bestSpeedup));
        digest.kernelMs.push_back(measured(episode->fastestKernelMs()));
    }
    for (std::vector<double>* values : {&digest.speedups, &digest.kernelMs}) {
        std::erase_if(*values, std::not_fn(isKnown));
        values->shrink_to_fit();
    }
    return digest;
}

QStringList warningsOf(const ScoredRun& scored) {
    QStringList warnings =
        provenanceOf({&scored, 1}).warnings + mismatches({&scored, 1}, {}) + ruleEffects(scored);
    warnings.removeAll(pooledSteps(scored.samples));
    for (const Warning& warning : scored.run->warnings) {
        if (warning.line <= 0) {
            warnings << warning.message;
        }
    }
    if (std::ranges::count(scored.episodes, Stage::HarnessError, &Episode::stage) > 0) {
        warnings << Text::tr("Episodes lost to harness errors count as failures.");
    }
    if (const auto count = std::ranges::count(scored.episodes, Stage::NotEvaluated, &Episode::stage);
        count > scored.absent) {
        warnings << (count == std::ssize(scored.episodes)
                         ? Text::tr("No episode was evaluated.")
                         : Text::tr("Episodes that were not evaluated count as failures."));
    }
    warnings.removeDuplicates();
    return warnings;
}

} // namespace

std::vector<double> RunDigest::measurements() const {
    std::vector<double> values;
    for (const TaskDigest& task : tasks) {
        std::ranges::copy(task.speedups.empty() ? task.kernelMs : task.speedups, std::back_inserter(values));
    }
    return values.size() > 3 ? values : std::vector<double>();
}

RunDigest RunDigest::of(const ScoredRun& scored, const std::stop_token& stop) {
    const Figures::Curves curves = curvesOf(scored, scored);
    RunDigest digest{.warnings = BilingualText::eachOf([&] { return warningsOf(scored); }),
                     .model = scored.run->info.model,
                     .conditions = Conditions::of(scored),
                     .isAudited = scored.isAudited(),
                     .hasAudit = !scored.audit.isEmpty(),
                     .takesBaseline = scored.run->info.takesBaseline,
                     .hasUnlevelledTasks = scored.run->info.hasUnlevelledTasks,
                     .poolsSteps = !pooledSteps(scored.samples).isEmpty(),
                     .all = scoresOf(curves.standing),
                     .passAtK = curves.standing.summary.passAtK,
                     .steps = StepCurves::of(scored, stop)};
    const std::vector<JoinedTask> tasks = joinTasks({&scored, 1});
    std::set<int> levels;
    for (const JoinedTask& task : tasks) {
        digest.tasks.push_back(taskDigestOf(task, scored.scoring.rule));
        levels.insert(task.task->level);
    }
    for (const int level : levels) {
        const auto isOfLevel = [level](const JoinedTask& task) { return task.task->level == level; };
        digest.levels.push_back(scoresOf(standingOf(onTasks(scored, 0, tasks, isOfLevel)), level));
    }
    if (!isKnown(digest.all.correct)) {
        digest.passAtK.clear();
        return digest;
    }
    for (int step = 0; step <= 10 * kStepsPerSpeedup; ++step) {
        digest.fastP.push_back(curves.standing.fast.at(shareOf(step, kStepsPerSpeedup)));
    }
    for (const auto& [k, speedup] : curves.bestAtK) {
        digest.bestAtK.resize(static_cast<std::size_t>(k), kMissing);
        digest.bestAtK.back() = speedup.value;
    }
    std::ranges::transform(curves.bestSoFar, std::back_inserter(digest.bestSoFar), &Estimate::value);
    return digest;
}

} // namespace ks
