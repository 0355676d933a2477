#include "models/runs/analysis/regression.h"

#include "models/core/strings.h"
#include "models/core/translate.h"
#include "models/runs/analysis/conclusions.h"

#include <algorithm>

namespace ks {
namespace {

QStringList namesOf(const RunComparison& comparison, const std::function<bool(const PairedTask&)>& holds) {
    QStringList names;
    for (const PairedTask& task : comparison.tasks) {
        if (holds(task)) {
            names << task.task->text();
        }
    }
    return names;
}

QString listedTasks(const QStringList& names) {
    constexpr int kLongest = 300;
    return excerpt(names.join(", "), kLongest);
}

/// B's share of correct samples minus A's; missing unless both evaluated the task.
double gainInCorrect(const PairedTask& task) {
    const auto& [a, b] = task.sides;
    return shareOf(b.correct, b.attempts) - shareOf(a.correct, a.attempts);
}

/// Whether losses stand out although no test can judge them. Both tests are blind to a few losses however
/// many tasks there are. A single one among many is let pass, or one unlucky sample would fail every large
/// run.
bool areUntestedLosses(qsizetype losses, qsizetype gains, int tasks) {
    return tasks < kFewestTasks ? gains == 0 || losses - gains > 1 : gains == 0 && losses > 1;
}

/// It has a speed in A and none in B, or the speedup that alone could have been compared is gone.
bool hasLostItsSpeed(const PairedTask& task) {
    const auto& [a, b] = task.sides;
    return task.outcome == Outcome::Untimed &&
           ((isKnown(a.speed) && !isKnown(b.speed)) ||
            (isKnown(a.best->bestSpeedup) && !isKnown(b.best->bestSpeedup)));
}

} // namespace

QStringList regressionsOf(const RunComparison& comparison) {
    QStringList reasons;
    const auto add = [&](const QString& reason, const QStringList& tasks) {
        if (!tasks.isEmpty()) {
            reasons << reason.arg(listedTasks(tasks));
        }
    };
    const QStringList losses =
        namesOf(comparison, [](const PairedTask& task) { return gainInCorrect(task) < 0; });
    const auto gains = std::ranges::count_if(comparison.tasks,
                                             [](const PairedTask& task) { return gainInCorrect(task) > 0; });
    if (const Conclusion correctness = correctnessConclusion(comparison);
        correctness.result == Conclusion::Result::ABetter) {
        reasons << correctness.sentence();
    } else if (areUntestedLosses(losses.size(), gains, comparison.sharedTasks)) {
        add(Text::tr("B loses tasks, and they are too few for a test: %1."), losses);
    }
    if (const Conclusion speed = speedConclusion(comparison); speed.result == Conclusion::Result::ABetter) {
        reasons << speed.sentence();
    } else if (areUntestedLosses(comparison.countOf(Outcome::Slower), comparison.countOf(Outcome::Faster),
                                 comparison.pairs)) {
        add(Text::tr("B is slower on tasks that are too few for a test: %1."),
            namesOf(comparison, [](const PairedTask& task) { return task.outcome == Outcome::Slower; }));
    }
    add(Text::tr("B lacks tasks that A solved: %1."), namesOf(comparison, [](const PairedTask& task) {
            return task.outcome == Outcome::OnlyInA && task.sides[kLeft].correct > 0;
        }));
    add(Text::tr("B has no time or speedup for tasks where A has one: %1."),
        namesOf(comparison, hasLostItsSpeed));
    return reasons;
}

} // namespace ks
