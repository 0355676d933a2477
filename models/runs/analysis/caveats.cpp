#include "models/runs/analysis/caveats.h"

#include "models/core/format.h"
#include "models/core/hardware.h"
#include "models/core/language.h"
#include "models/core/strings.h"
#include "models/core/translate.h"
#include "models/runs/analysis/run_caveats.h"

#include <QJsonArray>
#include <QSet>

#include <algorithm>
#include <map>
#include <set>

namespace ks {
namespace {

using Runs = std::span<const ScoredRun>;
using Describe = std::function<QString(const ScoredRun&)>;

QStringList doubtsAbout(const ScoredRun& scored) {
    const AnnotatedRun& run = *scored.run;
    QStringList doubts;
    if (run.info.synthetic) {
        doubts << Text::tr("These outcomes and times are synthetic: made up, not measured.");
    }
    if (scored.episodes.empty()) {
        doubts << Text::tr("The filter and the rule leave no episode to count.");
    }
    if (run.logged->isPartial) {
        doubts << Text::tr("Only a part of the log has been read.");
    }
    int others = 0;
    for (const Warning& warning : run.warnings) {
        if (warning.aboutBaseline) {
            doubts << warning.message;
        }
        others += warning.line > 0 ? 1 : 0;
    }
    if (others > 0) {
        doubts << Text::tr("Reading the log raised %Ln warning(s) about its lines.", nullptr, others);
    }
    return doubts;
}

QString baselineName(const ScoredRun& scored) {
    // KernelBench names the folder after the GPU, and all files alike.
    return scored.run->info.baselinePath.section(u'/', -2);
}

QString describeRun(const ScoredRun& scored) {
    QStringList details{scored.run->info.hardware.join(", ")};
    if (!scored.filter.trimmed().isEmpty() && !scored.name.endsWith(" · " + scored.filter.trimmed())) {
        details << Text::tr("filter %1").arg(scored.filter.trimmed());
    }
    if (!scored.run->info.baselinePath.isEmpty()) {
        details << Text::tr("baseline %1").arg(baselineName(scored));
    }
    details += ruleEffects(scored);
    details << numbersTitle(scored);
    details.removeAll(QString());
    return details.isEmpty() ? scored.name : Text::tr("%1 (%2)").arg(scored.name, details.join("; "));
}

/// A side of a comparison goes by its letter.
QString shortName(const ScoredRun& scored) {
    return excerpt(scored.name.indexOf(u": ") == 1 ? scored.name.left(1) : scored.name);
}

QString listed(Runs runs, const Describe& describe) {
    QStringList parts;
    for (const ScoredRun& each : runs) {
        parts << Text::tr("%1: %2").arg(shortName(each),
                                        excerpt(orElse(describe(each), Text::tr("not stated"))));
    }
    return parts.join("; ");
}

QSet<QString> valuesOf(Runs runs, const Describe& describe) {
    QSet<QString> values;
    for (const ScoredRun& each : runs) {
        values.insert(describe(each));
    }
    return values;
}

QString sortedList(const QSet<QString>& values) {
    QStringList list = values.values();
    list.removeAll(QString());
    list.sort();
    return list.join(", ");
}

QString gpuKey(const RunInfo& info) {
    QSet<QString> names;
    for (const QString& name : info.hardware) {
        names.insert(comparableGpuName(name));
    }
    return sortedList(names);
}

QString timingMethodOf(const ScoredRun& scored) {
    QSet<QString> methods;
    for (const Episode* episode : scored.samples) {
        if (!episode->labels->timingMethod.isEmpty()) {
            methods.insert(episode->labels->timingMethod);
        }
    }
    return sortedList(methods);
}

QString mostTurnsOf(const ScoredRun& scored) {
    int most = 0;
    for (const Episode* episode : scored.samples) {
        most = std::max(most, episode->turnCount());
    }
    return most == 0 ? QString() : Text::tr("up to %1").arg(most);
}

/// Among the tasks for which two or more runs have a value, how many have them a factor apart.
struct Disagreement {
    int differing = 0;
    int compared = 0;
};

Disagreement disagreement(const std::vector<JoinedTask>& tasks, double factor,
                          const std::function<double(const JoinedTask::Side&)>& valueOf) {
    Disagreement found;
    for (const JoinedTask& task : tasks) {
        double lowest = kMissing;
        double highest = kMissing;
        int known = 0;
        for (const JoinedTask::Side& side : task.sides) {
            const double value = side.isEvaluated ? valueOf(side) : kMissing;
            lowest = std::fmin(lowest, value);
            highest = std::fmax(highest, value);
            known += isKnown(value) ? 1 : 0;
        }
        found.compared += known > 1 ? 1 : 0;
        found.differing += highest > lowest * factor ? 1 : 0;
    }
    return found;
}

QString gpuMismatch(Runs runs) {
    QSet<QString> keys = valuesOf(runs, [](const ScoredRun& each) { return gpuKey(each.run->info); });
    if (keys.size() < 2) {
        return {};
    }
    keys.remove(QString());
    return (keys.size() > 1 ? Text::tr("The GPUs differ (%1).") : Text::tr("The GPUs may differ (%1)."))
        .arg(listed(runs, [](const ScoredRun& each) { return each.run->info.hardware.join(", "); }));
}

QString baselineMismatch(Runs runs, const std::vector<JoinedTask>& tasks) {
    if (!std::ranges::all_of(runs, [&](const ScoredRun& each) {
            return shareOneBaseline(each.run->info, runs.front().run->info);
        })) {
        return Text::tr("The baselines differ (%1).").arg(listed(runs, [](const ScoredRun& each) {
            return orElse(baselineName(each), Text::tr("none"));
        }));
    }
    const auto [differing, compared] =
        disagreement(tasks, kReferenceTolerance,
                     [](const JoinedTask::Side& side) { return typicalReferenceMs(side.samples); });
    if (differing <= kToleratedShareOfTasks * compared) {
        return {};
    }
    return Text::tr("The baselines differ: the logged reference times are more than %1 apart on %2 of %Ln "
                    "task(s).",
                    nullptr, compared)
        .arg(formatShare(kReferenceTolerance - 1), formatCount(differing));
}

QString problemMismatch(Runs runs, const std::vector<JoinedTask>& tasks) {
    const Describe version = [](const ScoredRun& each) { return each.run->info.problemVersion; };
    if ((valuesOf(runs, version) - QSet{QString()}).size() > 1) {
        return Text::tr("The problems differ (%1).").arg(listed(runs, version));
    }
    const auto namesakes = std::ranges::adjacent_find(tasks, [&](const JoinedTask& a, const JoinedTask& b) {
        return a.task->isNumbered() && a.task->identity().first == b.task->identity().first &&
               std::max(a.evaluatedBy(), b.evaluatedBy()) < std::ssize(runs);
    });
    if (namesakes != tasks.end()) {
        return Text::tr("The problems differ: %1 and %2 share only their number, so they are not paired.")
            .arg(excerpt(namesakes->task->text()), excerpt(std::next(namesakes)->task->text()));
    }
    const bool unlevelled = std::ranges::any_of(tasks, [](const JoinedTask& task) {
        return task.task->level == kNone && task.task->name.isEmpty() && task.evaluatedBy() > 1;
    });
    return unlevelled && valuesOf(runs, [](const ScoredRun& each) { return each.run->info.path; }).size() > 1
               ? Text::tr("The runs do not say which level they are, so problems are paired by number alone.")
               : QString();
}

QString timingMismatch(Runs runs) {
    if (QSet<QString> methods = valuesOf(runs, timingMethodOf); methods.size() > 1) {
        methods.remove(QString());
        return (methods.size() > 1 ? Text::tr("The timing methods differ (%1).")
                                   : Text::tr("The timing methods may differ (%1)."))
            .arg(listed(runs, timingMethodOf));
    }
    const Describe format = [](const ScoredRun& each) { return each.run->info.formatTitle; };
    return valuesOf(runs, format).size() > 1
               ? Text::tr("The timing methods may differ, since the evaluators do (%1).")
                     .arg(listed(runs, format))
               : QString();
}

QString harnessFaults(Runs runs) {
    const Describe count = [](const ScoredRun& each) {
        return formatCount(
            static_cast<double>(std::ranges::count(each.episodes, Stage::HarnessError, &Episode::stage)));
    };
    return valuesOf(runs, count) == QSet{formatCount(0)}
               ? QString()
               : Text::tr("Episodes lost to harness errors count as failures, though they are not the "
                          "model's fault (%1).")
                     .arg(listed(runs, count));
}

QString turnsMismatch(Runs runs) {
    return (valuesOf(runs, mostTurnsOf) - QSet{QString()}).size() > 1
               ? Text::tr("The numbers of turns differ (%1).").arg(listed(runs, mostTurnsOf))
               : QString();
}

QString samplesMismatch(Runs runs, const std::vector<JoinedTask>& tasks) {
    const auto [differing, compared] = disagreement(
        tasks, 1, [](const JoinedTask::Side& side) { return static_cast<double>(side.samples.size()); });
    if (differing == 0) {
        return {};
    }
    const auto range = [&](const ScoredRun& each) {
        std::set<std::size_t> counts;
        for (const JoinedTask& task : tasks) {
            const JoinedTask::Side& side = task.sides[static_cast<std::size_t>(&each - runs.data())];
            if (side.isEvaluated && task.evaluatedBy() > 1) {
                counts.insert(side.samples.size());
            }
        }
        return counts.size() > 1 ? Text::tr("%1 to %2").arg(*counts.begin()).arg(*counts.rbegin())
                                 : QString::number(counts.empty() ? 0 : *counts.begin());
    };
    return Text::tr("The numbers of samples differ on %1 of %Ln task(s) (%2).", nullptr, compared)
        .arg(formatCount(differing), listed(runs, range));
}

} // namespace

double typicalReferenceMs(Episodes samplesOfTask) {
    // Every sample times the same reference, so a few are enough.
    constexpr int kEnough = 16;
    double logSum = 0;
    int count = 0;
    for (const Episode* episode : samplesOfTask) {
        if (const double ms = episode->referenceMs(); isKnown(ms)) {
            logSum += std::log2(ms);
            ++count;
        }
        if (count == kEnough) {
            break;
        }
    }
    return std::exp2(shareOf(logSum, count));
}

Conditions Conditions::of(const ScoredRun& scored) {
    const RunInfo& info = scored.run->info;
    std::size_t times = 0;
    for (const BaselineTime& time : info.baselineTimes) {
        times = qHash(time.milliseconds, times);
    }
    const InEnglish language;
    return {.gpu = info.hardware.join(", "),
            .gpuKey = ks::gpuKey(info),
            .baseline = baselineName(scored),
            .baselineKey = QString::number(times),
            .problems = info.problemVersion,
            .timing = timingMethodOf(scored),
            .evaluator = info.formatTitle,
            .mostTurns = mostTurnsOf(scored).section(u' ', -1)};
}

QJsonObject scoringOptions(Scoring scoring, Numbers numbers) {
    return {{"rule", ruleKey(scoring.rule)},
            {"last_turn", scoring.lastTurn},
            {"claimed", numbers == Numbers::Claimed}};
}

QString numbersTitle(const ScoredRun& scored) {
    return scored.isAudited() ? Text::tr("audited numbers") : Text::tr("claimed numbers");
}

QStringList ruleEffects(const ScoredRun& scored) {
    QStringList effects;
    if (scored.absent > 0) {
        effects << Text::tr("%Ln absent problem(s) counted as failed", nullptr, scored.absent);
    }
    if (scored.leftOut > 0) {
        effects << (scored.followsBaseline
                        ? Text::tr("%Ln task(s) without a baseline time left out", nullptr, scored.leftOut)
                        : Text::tr("%Ln task(s) without a sample 0 left out", nullptr, scored.leftOut));
    }
    return effects;
}

Provenance provenanceOf(Runs runs) {
    Provenance provenance;
    QList<QStringList> doubts;
    for (const ScoredRun& each : runs) {
        provenance.about << describeRun(each);
        doubts << doubtsAbout(each);
    }
    for (qsizetype index = 0; const ScoredRun& each : runs) {
        for (const QString& doubt : std::as_const(doubts)[index++]) {
            const bool ofAll =
                std::ranges::all_of(doubts, [&](const QStringList& own) { return own.contains(doubt); });
            provenance.warnings << (ofAll ? doubt : Text::tr("%1: %2").arg(shortName(each), doubt));
        }
    }
    provenance.warnings.removeDuplicates();
    if (!runs.empty()) {
        provenance.about << runs.front().scoring.title();
        provenance.options = scoringOptions(runs.front().scoring, runs.front().run->numbers);
        QJsonArray logs;
        for (const ScoredRun& each : runs) {
            logs << QJsonObject{{"filter", each.filter}, {"baseline", each.run->info.baselinePath}};
        }
        provenance.options["logs"] = logs;
    }
    return provenance;
}

QStringList mismatches(Runs runs, const std::vector<JoinedTask>& tasks) {
    QStringList found;
    if (runs.size() > 1) {
        found = {gpuMismatch(runs),    baselineMismatch(runs, tasks), problemMismatch(runs, tasks),
                 timingMismatch(runs), turnsMismatch(runs),           samplesMismatch(runs, tasks),
                 harnessFaults(runs)};
    }
    for (const ScoredRun& each : runs) {
        QStringList own{setupFailures(each)};
        std::ranges::transform(caveatsOf(each), std::back_inserter(own), &Caveat::text);
        own.removeAll(QString());
        for (const QString& text : std::as_const(own)) {
            found << (runs.size() > 1 ? Text::tr("%1: %2").arg(shortName(each), text) : text);
        }
    }
    found.removeAll(QString());
    return found;
}

bool shareOneBaseline(const RunInfo& a, const RunInfo& b) {
    return std::ranges::equal(a.baselineTimes, b.baselineTimes, {}, &BaselineTime::milliseconds,
                              &BaselineTime::milliseconds);
}

bool shareOneGpu(const RunInfo& a, const RunInfo& b) {
    const QString key = gpuKey(a);
    return key == gpuKey(b) && !key.contains(u',') && (!key.isEmpty() || a.path == b.path);
}

Provenance provenanceOf(const FilteredRun& filteredRun) {
    const ScoredRun scored = applyScoring(filteredRun, {});
    return provenanceOf({&scored, 1});
}

} // namespace ks
