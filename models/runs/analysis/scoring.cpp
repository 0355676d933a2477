#include "models/runs/analysis/scoring.h"

#include "models/core/paths.h"
#include "models/core/translate.h"
#include "models/runs/analysis/fast_curve.h"
#include "models/runs/analysis/samples.h"
#include "models/runs/model/annotated_run.h"

#include <algorithm>
#include <map>
#include <set>

namespace ks {
namespace {

using Derived = std::deque<Episode>;
using Problem = std::pair<int, int>;

/// KernelBench's way to count: sample 0 of each problem, and with a baseline, the baseline's problems.
class FirstSamples {
public:
    FirstSamples(ScoredRun& scored, Derived& derived) : scored_(scored), derived_(derived) {
        const AnnotatedRun& run = *scored.run;
        for (const Episode* episode : run.episodes) {
            // Samples are numbered across a whole run, so a later training step has no number 0.
            const bool trains = episode->step != kNone || !episode->labels->mode.isEmpty();
            int& first = firstSample_.try_emplace(groupOf(*episode), episode->sample).first->second;
            first = trains ? std::min(first, episode->sample) : 0;
            inRun_[cohortOf(*episode)].insert(episode->task->index);
        }
        for (const BaselineTime& time : run.info.baselineTimes) {
            hasBaseline_.insert({time.task.level, time.task.problem});
        }
        scored.followsBaseline = !run.info.baselinePath.isEmpty();
    }

    void select() {
        for (const SampleGroup& group : groupSamples(std::exchange(scored_.samples, {}))) {
            const Episode& any = *group.front();
            selected_[cohortOf(any)].push_back(any.task.get());
            const auto first = std::ranges::find(group, firstSample_.at(groupOf(any)), &Episode::sample);
            if (scored_.followsBaseline ? !hasBaseline_.contains({any.task->level, any.task->problem})
                                        : first == group.end()) {
                ++scored_.leftOut;
                continue;
            }
            scored_.episodes.push_back(first != group.end() ? *first : failure(any.task, cohortOf(any)));
            scored_.samples.insert(scored_.samples.end(), group.begin(), group.end());
        }
        for (const auto& [cohort, tasks] : selected_) {
            // Once a filter has dropped tasks of a level, it would have dropped the absent ones too.
            if (tasks.size() == inRun_.at(cohort).size()) {
                addAbsent(cohort, tasks);
            }
        }
    }

private:
    struct Cohort {
        int level = kNone;
        int step = kNone;
        QString mode;

        bool operator<(const Cohort& other) const {
            return std::tie(level, step, mode) < std::tie(other.level, other.step, other.mode);
        }
    };

    static Cohort cohortOf(const Episode& episode) {
        return {episode.task->level, episode.step, episode.labels->mode};
    }

    const Episode* failure(std::shared_ptr<const Task> task, const Cohort& cohort) {
        ++scored_.absent;
        return &derived_.emplace_back(Episode{.task = std::move(task),
                                              .labels = SharedLabels({.mode = cohort.mode}),
                                              .sample = 0,
                                              .step = cohort.step,
                                              .stage = Stage::NotEvaluated});
    }

    void addAbsent(const Cohort& cohort, const std::vector<const Task*>& present) {
        std::set<int> problems;
        for (const Task* task : present) {
            problems.insert(task->problem);
        }
        for (const BaselineTime& time : scored_.run->info.baselineTimes) {
            if (time.task.level == cohort.level && !problems.contains(time.task.problem)) {
                scored_.episodes.push_back(failure(taskFor(time.task), cohort));
                scored_.samples.push_back(scored_.episodes.back());
            }
        }
    }

    /// Another training step may have met the task.
    std::shared_ptr<const Task> taskFor(const TaskId& id) {
        if (tasks_.empty()) {
            for (const auto& task : scored_.run->tasks) {
                tasks_[{task->level, task->problem}] = task;
            }
        }
        auto& task = tasks_[{id.level, id.problem}];
        if (!task) {
            task = std::make_shared<const Task>(
                Task{id, static_cast<int>(scored_.run->tasks.size() + tasks_.size())});
        }
        return task;
    }

    ScoredRun& scored_;
    Derived& derived_;
    std::map<SampleGroupKey, int> firstSample_;
    std::map<Cohort, std::set<int>> inRun_;
    std::map<Cohort, std::vector<const Task*>> selected_;
    std::set<Problem> hasBaseline_;
    std::map<Problem, std::shared_ptr<const Task>> tasks_;
};

AuditCounts auditCountsOf(const FilteredRun& filteredRun) {
    using Kind = Verdict::Kind;
    AuditCounts counts;
    const Annotations& known = filteredRun.run->annotations;
    for (const Episode* episode : filteredRun.episodes) {
        if (!known.covers(*episode)) {
            continue;
        }
        for (int index = 0; index < episode->turnCount(); ++index) {
            const Turn& turn = episode->turn(index);
            const Verdict* verdict = known.verdictOf(*episode, index);
            const RerunMark* rerun = known.rerunOf(*episode, index);
            const auto add = [&](int& count, bool holds) {
                count += holds && turn.loggedStage() == Stage::Correct ? 1 : 0;
            };
            counts.filledIn += known.fillingRerunOf(*episode, index) != nullptr ? 1 : 0;
            add(counts.genuine, verdict != nullptr && verdict->kind == Kind::Genuine);
            add(counts.unsure, verdict != nullptr && verdict->kind == Kind::Unsure);
            add(counts.rerun, rerun != nullptr && !rerun->isTry);
            add(counts.markedFalse, turn.leftOut == LeftOut::MarkedFalse);
            add(counts.refuted, turn.leftOut == LeftOut::Refuted);
            add(counts.qualified, turn.leftOut == LeftOut::Qualified);
        }
    }
    return counts;
}

ScoredRun count(const FilteredRun& filteredRun, Scoring scoring, const AuditCounts& audit) {
    const auto derived = std::make_shared<Derived>();
    ScoredRun scored{.name = filteredRun.name,
                     .run = filteredRun.run,
                     .filter = filteredRun.filter,
                     .scoring = scoring,
                     .samples = filteredRun.episodes,
                     .derived = derived,
                     .audit = audit,
                     .colour = filteredRun.colour};
    if (scoring.lastTurn) {
        for (const Episode*& episode : scored.samples) {
            episode = episode->turnCount() > 1 ? &derived->emplace_back(episode->atLastTurn()) : episode;
        }
    }
    switch (scoring.rule) {
    case Rule::Default: scored.episodes = scored.samples; break;
    case Rule::KernelBench: FirstSamples(scored, *derived).select(); break;
    case Rule::Kevin:
        for (const SampleGroup& group : groupSamples(scored.samples)) {
            scored.episodes.push_back(bestOf(group));
        }
        break;
    }
    return scored;
}

} // namespace

const char* ruleKey(Rule rule) {
    constexpr std::array kKeys{"default", "kernelbench", "kevin"};
    return kKeys.at(static_cast<std::size_t>(rule));
}

QString ruleHelp(Rule rule) {
    switch (rule) {
    case Rule::KernelBench:
        return Text::tr("Sample 0 counts, and fast_p needs a speedup above p. With a baseline, the level's "
                        "problems that have a baseline time count, and absent ones fail.");
    case Rule::Kevin:
        return Text::tr("Each task's best sample counts, with avg@k beside it. fast_p needs a speedup of p "
                        "or more, and failures are 0× in the mean.");
    case Rule::Default: break;
    }
    return Text::tr("All samples count, and fast_p needs a speedup above p. Failures are in fast_p's "
                    "denominator only.");
}

QString Scoring::title() const {
    return (lastTurn ? Text::tr("rule %1, last turn") : Text::tr("rule %1, best turn")).arg(ruleKey(rule));
}

bool isBetter(const Episode& a, const Episode& b) {
    if (a.stage != b.stage) {
        return a.stage > b.stage;
    }
    if (a.stage != Stage::Correct || isKnown(a.bestSpeedup) || isKnown(b.bestSpeedup)) {
        return firstKnown(a.bestSpeedup, 0) > firstKnown(b.bestSpeedup, 0);
    }
    return a.fastestKernelMs() < firstKnown(b.fastestKernelMs(), HUGE_VAL);
}

void distinguishNames(std::span<FilteredRun> filteredRuns) {
    QStringList names;
    for (const FilteredRun& filteredRun : filteredRuns) {
        QStringList namesakes{filteredRun.run->info.path};
        bool hasTwin = false;
        for (const FilteredRun& other : filteredRuns) {
            const bool isSame = other.run->info.path == namesakes.first();
            hasTwin = hasTwin || (isSame && filteredRun.filter != other.filter);
            if (other.name == filteredRun.name && !isSame) {
                namesakes << other.run->info.path;
            }
        }
        names << (namesakes.size() > 1 ? shortestNames(namesakes).first() : filteredRun.name);
        if (hasTwin && !filteredRun.filter.trimmed().isEmpty()) {
            names.last() += " · " + filteredRun.filter.trimmed();
        }
    }
    for (int place = 0; FilteredRun & filteredRun : filteredRuns) {
        filteredRun.name = names.takeFirst();
        const auto earlier = filteredRuns.first(static_cast<std::size_t>(place));
        if (filteredRun.colour == kNone ||
            std::ranges::count(earlier, filteredRun.colour, &FilteredRun::colour) > 0) {
            int free = place;
            while (std::ranges::count(filteredRuns, free, &FilteredRun::colour) > 0) {
                ++free;
            }
            filteredRun.colour = free;
        }
        ++place;
    }
}

FilteredRun sameEpisodesIn(AnnotatedRunPointer run, FilteredRun filteredRun) {
    for (const Episode*& episode : filteredRun.episodes) {
        episode = run->episodes[static_cast<std::size_t>(episode->index)];
    }
    filteredRun.run = std::move(run);
    return filteredRun;
}

FilteredRun withNumbers(const FilteredRun& filteredRun, Numbers numbers) {
    return sameEpisodesIn(annotate(filteredRun.run->logged, filteredRun.run->annotations, numbers),
                          filteredRun);
}

ScoredRun applyScoring(const FilteredRun& filteredRun, Scoring scoring) {
    ScoredRun scored = count(filteredRun, scoring, auditCountsOf(filteredRun));
    if (scored.audit.leftOut() + scored.audit.filledIn > 0) {
        const Numbers other =
            filteredRun.run->numbers == Numbers::Audited ? Numbers::Claimed : Numbers::Audited;
        scored.other =
            std::make_shared<const ScoredRun>(count(withNumbers(filteredRun, other), scoring, scored.audit));
    }
    return scored;
}

double meanWithFailures(Episodes episodes) {
    long double sum = 0;
    int timed = 0;
    int failed = 0;
    for (const Episode* episode : episodes) {
        sum += firstKnown(episode->bestSpeedup, 0);
        timed += isKnown(episode->bestSpeedup) ? 1 : 0;
        failed += episode->stage != Stage::Correct ? 1 : 0;
    }
    const bool onlyUntimedSuccesses = timed == 0 && failed < std::ssize(episodes);
    return onlyUntimedSuccesses || episodes.empty() ? kMissing : static_cast<double>(sum / (timed + failed));
}

Summary summarise(const ScoredRun& scored) {
    Summary summary = summarise(scored.episodes);
    if (scored.scoring.rule != Rule::Default) {
        addPassAtK(scored.samples, summary);
    }
    if (scored.scoring.rule == Rule::Kevin) {
        const FastCurve fast = FastCurve::of(scored);
        std::ranges::transform(kFastThresholds, summary.fastP.begin(),
                               [&](double threshold) { return fast.at(threshold); });
        summary.speedup.mean = meanWithFailures(scored.episodes);
    }
    return summary;
}

} // namespace ks
