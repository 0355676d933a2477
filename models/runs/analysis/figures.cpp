#include "models/runs/analysis/figures.h"

#include "models/core/error.h"
#include "models/core/statistics.h"
#include "models/core/translate.h"
#include "models/runs/analysis/caveats.h"
#include "models/runs/analysis/samples.h"
#include "models/runs/analysis/turn_progress.h"

#include <algorithm>
#include <map>
#include <set>

namespace ks {
namespace {

bool hasSpeedup(Episodes episodes) {
    return std::ranges::any_of(episodes,
                               [](const Episode* episode) { return isKnown(episode->bestSpeedup); });
}

/// The samples of a task as one episode, whose every turn is the best of theirs.
Episode mergedSamples(const SampleGroup& group) {
    std::vector<Turn> merged;
    const auto rank = [](const Turn& turn) { return std::pair(turn.stage, firstKnown(turn.speedup(), 0)); };
    for (const Episode* episode : group) {
        merged.resize(std::max(merged.size(), episode->turns.size()));
        for (std::size_t index = 0; const Turn& turn : episode->turns) {
            Turn& best = merged[index++];
            best = rank(turn) > rank(best) ? turn : best;
        }
    }
    return Episode{.task = group.front()->task}.withTurns(std::move(merged));
}

/// By turn: the geomean of the episodes that are timed so far, or the mean with failures as 0×. Each task
/// counts as one observation for the interval.
std::vector<Estimate> bestSoFarOf(const std::vector<SampleGroup>& tasks, bool failuresAreZero) {
    std::vector<std::vector<TurnProgress>> progress;
    std::size_t turns = 0;
    for (const SampleGroup& task : tasks) {
        turns = std::max(turns, progress.emplace_back(progressByTurn(task)).size());
    }
    const bool isTimed = std::ranges::any_of(tasks, hasSpeedup);
    std::vector<Cluster> clusters(tasks.size(), {0, failuresAreZero && isTimed ? 1.0 : 0.0});
    std::vector<Estimate> curve;
    for (std::size_t turn = 0; turn < turns; ++turn) {
        for (std::size_t task = 0; task < tasks.size(); ++task) {
            if (turn < progress[task].size()) {
                const TurnProgress& own = progress[task][turn];
                const double timed = own.timedSoFar;
                clusters[task] = failuresAreZero
                                     ? Cluster{own.bestSoFarSum, isTimed ? 1 - own.correctSoFar + timed : 0}
                                     : Cluster{firstKnown(std::log2(own.bestSoFar), 0) * timed, timed};
            }
        }
        curve.push_back(failuresAreZero ? clusteredMean(clusters).within(0)
                                        : fromLog2(clusteredMean(clusters)));
    }
    return curve;
}

void addKevinCurves(const ScoredRun& scored, Figures::Curves& curves) {
    std::deque<Episode> merged;
    std::vector<const Episode*> episodes;
    std::vector<SampleGroup> tasks;
    for (const SampleGroup& group : groupSamples(scored.samples)) {
        episodes.push_back(group.size() == 1 ? group.front() : &merged.emplace_back(mergedSamples(group)));
        tasks.push_back({episodes.back()});
    }
    curves.bestAtK = bestAtK(scored);
    curves.fastSoFar = FastByTurn(episodes, Rule::Kevin);
    curves.bestSoFar = bestSoFarOf(tasks, true);
}

std::vector<SampleGroup> byTask(Episodes episodes) {
    std::vector<SampleGroup> tasks;
    for (const Episode* episode : episodes) {
        const auto index = static_cast<std::size_t>(episode->task->index);
        tasks.resize(std::max(tasks.size(), index + 1));
        tasks[index].push_back(episode);
    }
    return tasks;
}

/// Which tasks of a join take part.
class Contest {
public:
    explicit Contest(std::span<const ScoredRun> runs) : runs_(runs), tasks_(joinTasks(runs)) {
        for (const JoinedTask& task : tasks_) {
            for (std::size_t side = 0; side < runs.size(); ++side) {
                if (task.sides[side].isEvaluated ||
                    (runs.size() == 1 && !task.sides[side].episodes.empty())) {
                    entered_[task.task->level].insert(side);
                }
            }
        }
        // A run without any speedup would otherwise take every task away from the others.
        for (const ScoredRun& run : runs) {
            hasSpeedups_.push_back(hasSpeedup(run.samples));
        }
    }

    const std::vector<JoinedTask>& tasks() const { return tasks_; }
    /// The runs that have each level.
    const std::map<int, std::set<std::size_t>>& entered() const { return entered_; }

    bool isShared(const JoinedTask& task) const {
        const auto runs = entered_.find(task.task->level);
        return runs != entered_.end() && task.evaluatedBy() == std::ssize(runs->second);
    }

    ScoredRun part(std::size_t side, std::optional<int> level, bool timedInAll) const {
        return onTasks(runs_[side], side, tasks_, [&](const JoinedTask& task) {
            return level.value_or(task.task->level) == task.task->level &&
                   (runs_.size() == 1 || isShared(task)) && (!timedInAll || isTimedInAll(task));
        });
    }

    Figures::LevelRow row(std::size_t side, std::optional<int> level, Standing standing) const {
        if (runs_.size() > 1) {
            standing.speedup = summarise(part(side, level, true).episodes).speedup;
        }
        return {level, side, std::move(standing)};
    }

private:
    bool isTimedInAll(const JoinedTask& task) const {
        const auto runs = entered_.find(task.task->level);
        return runs != entered_.end() && std::ranges::all_of(runs->second, [&](std::size_t side) {
                   return runs_.size() == 1 || !hasSpeedups_[side] || hasSpeedup(task.sides[side].episodes);
               });
    }

    std::span<const ScoredRun> runs_;
    std::vector<JoinedTask> tasks_;
    std::map<int, std::set<std::size_t>> entered_;
    std::vector<bool> hasSpeedups_;
};

} // namespace

Standing standingOf(const ScoredRun& scored) {
    Standing standing{summarise(scored), FastCurve::of(scored)};
    standing.speedup = standing.summary.speedup;
    if (scored.scoring.rule == Rule::Kevin) {
        std::vector<double> means;
        for (const SampleGroup& group : groupSamples(scored.samples)) {
            if (const double each = meanWithFailures(group); isKnown(each)) {
                means.push_back(each);
            }
        }
        standing.average = {FastCurve::averagedOverSamples(scored),
                            isKnown(standing.summary.speedup.mean) ? mean(means) : kMissing};
    }
    return standing;
}

std::vector<BestAtK> bestAtK(const ScoredRun& scored) {
    constexpr int kEveryKUpTo = 64;
    const bool failuresAreZero = scored.scoring.rule == Rule::Kevin;
    if (!hasSpeedup(scored.samples)) {
        return {};
    }
    std::vector<SampleScores> tasks;
    int mostSamples = 0;
    for (const SampleGroup& group : groupSamples(scored.samples)) {
        std::vector<double> speedups;
        int failures = 0;
        for (const Episode* episode : group) {
            failures += episode->stage != Stage::Correct ? 1 : 0;
            if (isKnown(episode->bestSpeedup)) {
                speedups.push_back(episode->bestSpeedup);
            }
        }
        mostSamples = std::max(mostSamples, static_cast<int>(group.size()));
        // Where failures count as 0×, a correct sample without a time must not.
        const int samples =
            static_cast<int>(failuresAreZero ? failures + std::ssize(speedups) : std::ssize(group));
        if (!speedups.empty() || (failuresAreZero && failures == std::ssize(group))) {
            tasks.emplace_back(std::move(speedups), samples);
        }
    }
    std::vector<BestAtK> curve;
    std::vector<double> values(tasks.size());
    for (int k = 0; k < mostSamples;) {
        k = std::min(mostSamples, k < kEveryKUpTo ? k + 1 : k + k / 8);
        std::ranges::transform(tasks, values.begin(), [&](const SampleScores& task) {
            const ExpectedBest best = task.bestOf(k);
            return failuresAreZero ? best.chance * firstKnown(best.mean, 0) : std::log2(best.mean);
        });
        curve.push_back({k, failuresAreZero ? studentMean(values).within(0) : fromLog2(studentMean(values))});
    }
    return curve;
}

Figures::Curves curvesOf(const ScoredRun& scored, const ScoredRun& timed) {
    Figures::Curves curves{scored.name, scored.colour, standingOf(scored)};
    if (scored.scoring.rule == Rule::Kevin) {
        addKevinCurves(scored, curves);
        return curves;
    }
    curves.bestAtK = bestAtK(timed);
    curves.fastSoFar = FastByTurn(scored.episodes, scored.scoring.rule);
    curves.bestSoFar = bestSoFarOf(byTask(timed.episodes), false);
    return curves;
}

Figures makeFigures(std::span<const ScoredRun> runs, const std::stop_token& stop) {
    const Contest contest(runs);
    Figures figures{.scoring = runs.empty() ? Scoring() : runs.front().scoring,
                    .provenance = provenanceOf(runs)};
    const bool sameLevels = std::ranges::all_of(
        contest.entered(), [&](const auto& level) { return level.second.size() == runs.size(); });
    for (std::size_t side = 0; side < runs.size(); ++side) {
        throwIfCancelled(stop);
        figures.runs.push_back(curvesOf(contest.part(side, {}, false), contest.part(side, {}, true)));
        if (sameLevels && contest.entered().size() > 1) {
            figures.levels.push_back(contest.row(side, {}, figures.runs.back().standing));
        }
    }
    for (const auto& [level, sides] : contest.entered()) {
        for (const std::size_t side : sides) {
            throwIfCancelled(stop);
            figures.levels.push_back(contest.row(side, level, standingOf(contest.part(side, level, false))));
        }
    }

    QStringList warnings = mismatches(runs, contest.tasks());
    const auto unshared = static_cast<int>(std::ranges::count_if(
        contest.tasks(), [&](const JoinedTask& task) { return !contest.isShared(task); }));
    if (!sameLevels) {
        warnings << Text::tr(
            "The runs do not have the same levels, so only the table compares like with like.");
    }
    if (runs.size() > 1 && unshared > 0) {
        figures.provenance.about << Text::tr("without %Ln task(s) that some run did not evaluate", nullptr,
                                             unshared);
    }
    figures.provenance.warnings = warnings + figures.provenance.warnings;
    return figures;
}

} // namespace ks
