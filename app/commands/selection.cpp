#include "app/commands/selection.h"

#include "app/commands/console.h"
#include "app/commands/filtering.h"
#include "models/core/strings.h"
#include "models/core/translate.h"
#include "models/logs/registry.h"
#include "models/rerun/model/stored_annotations.h"
#include "models/runs/analysis/overview.h"
#include "models/runs/analysis/run_caveats.h"
#include "models/runs/review/study.h"
#include "models/runs/tables/run_table.h"
#include "models/table/filter_terms.h"

#include <QFileInfo>

#include <algorithm>

namespace ks {
namespace {

bool usesAny(const QString& query, const QStringList& keys) {
    return std::ranges::any_of(splitFilter(query),
                               [&](const FilterTerm& term) { return keys.contains(term.key); });
}

RunPointer studied(const RunPointer& run, Episodes episodes, const Call& call) {
    ProgressLine progress(Text::tr("Examining code and errors…"));
    return withStudy(
        *run, studyEpisodes(*run, episodes, call.tasksFolder, [&](double share) { progress.show(share); }));
}

RunPointer audited(const RunPointer& run, Numbers numbers, const Call& call) {
    ProgressLine progress(Text::tr("Examining code and errors…"));
    return withStoredAudit(run, numbers, call.tasksFolder, [&](double share) { progress.show(share); });
}

/// Freeing a large run piece by piece takes as long as summing it up, and the process is about to end.
void keepUntilExit(const RunPointer& run) {
    static auto* const kept = new std::vector<RunPointer>;
    kept->push_back(run);
}

QString listed(QStringList names) {
    constexpr qsizetype kMostListed = 10;
    if (names.size() > kMostListed) {
        names.resize(kMostListed);
        names << "…";
    }
    return names.join(", ");
}

/// The tasks that `wanted` names, by the strictest reading that finds any.
std::vector<const Task*> tasksNamed(const Run& run, const QString& wanted) {
    const TaskId id = TaskId::parse(wanted);
    const auto sameLevel = [&](const Task& task) { return id.level == kNone || id.level == task.level; };
    const std::initializer_list<std::function<bool(const Task&)>> readings{
        [&](const Task& task) { return task.text() == wanted; },
        [&](const Task& task) { return !id.name.isEmpty() && task.name == id.name && sameLevel(task); },
        [&](const Task& task) {
            return id.problem != kNone && task.problem == id.problem && sameLevel(task) &&
                   (id.name.isEmpty() || task.name.isEmpty());
        },
        [&](const Task& task) {
            return id.problem == kNone && task.text().contains(wanted, Qt::CaseInsensitive);
        }};
    std::vector<const Task*> found;
    for (const auto& matches : readings) {
        for (const auto& task : run.tasks) {
            if (matches(*task)) {
                found.push_back(task.get());
            }
        }
        if (!found.empty()) {
            break;
        }
    }
    return found;
}

} // namespace

void Selection::checkFilter(const QString& filter) {
    parsedFilter(*makeRunTable(std::make_shared<const Run>()), filter);
}

Selection Selection::within(RunPointer run, const Call& call, Needs needs) {
    if (usesAny(call.filter, {"flag", "hint", "doubts", "cause"})) {
        run = studied(run, run->episodes, call);
    }
    const Numbers numbers = needs.numbers ? call.numbers : Numbers::Claimed;
    // Without the store, a gate would pass kernels that are known to be false.
    if (usesAny(call.filter, {"rerun", "verdict", "doubts"}) ||
        (call.failsOnRegression && numbers == Numbers::Audited)) {
        run = run->audit ? run : audited(run, numbers, call);
    } else if ((needs.audit || needs.numbers) && !run->audit) {
        // The claimed numbers do not depend on the store.
        try {
            run = audited(run, numbers, call);
        } catch (const Error& error) {
            printMessage(Text::tr("warning: verdicts and re-runs are left out. %1").arg(error.message()));
        }
    }
    const std::vector<const Episode*> episodes =
        call.filter.isEmpty() ? run->episodes
                              : episodesAt(*run, rowsPassing(*makeRunTable(run), call.filter));
    return {{run->info.title, needs.study ? studied(run, episodes, call) : run, episodes, call.filter}};
}

Selection Selection::of(const Call& call, Needs needs) {
    // A mistake in the filter should not have to wait for the load.
    checkFilter(call.filter);
    RunPointer run;
    {
        ProgressLine progress(Text::tr("Reading…"));
        run = loadRun(call.paths.first(), call.load,
                      {.onProgress = [&](const RunPointer&, double share) { progress.show(share); }});
    }
    if (run->info.baselineNeedsLevel) {
        throw Error(
            Text::tr("%1 does not say which level it is, and the baseline needs to know. Add --level N.")
                .arg(run->info.path));
    }
    printWarnings(run->warnings);
    if (!call.tasksFolder.isEmpty() && !QFileInfo(call.tasksFolder).isDir()) {
        printWarning(Text::tr("The tasks folder %1 does not exist.").arg(call.tasksFolder));
    }
    keepUntilExit(run);
    Selection selection = within(run, call, needs);
    if (const QString pooled = pooledSolutions(*run, selection.episodes);
        !pooled.isEmpty() && call.task.isEmpty()) {
        printWarning(pooled);
    }
    return selection;
}

const Episode& Selection::episode(const Call& call) const {
    const std::vector<const Task*> named = tasksNamed(*run, call.task);
    std::vector<const Episode*> samples;
    QStringList tasks;
    QStringList numbers;
    for (const Episode* each : episodes) {
        if (std::ranges::find(named, each->task.get()) != named.end()) {
            samples.push_back(each);
            tasks << each->task->text();
            numbers << QString::number(each->sample);
        }
    }
    tasks.removeDuplicates();
    if (samples.empty()) {
        throw Error(
            named.empty()
                ? Text::tr("The run has no task \"%1\". \"kernelscope list\" shows its tasks.").arg(call.task)
                : Text::tr("The filter leaves no episode of \"%1\".").arg(call.task));
    }
    if (tasks.size() > 1) {
        throw Error(Text::tr("\"%1\" names several tasks: %2.").arg(call.task, listed(tasks)));
    }
    const auto chosen = call.sample == kNone ? std::ranges::min_element(samples, {}, &Episode::sample)
                                             : std::ranges::find(samples, call.sample, &Episode::sample);
    if (chosen == samples.end()) {
        throw Error(Text::tr("%1 has no sample %2. Its samples: %3.")
                        .arg(tasks.first(), QString::number(call.sample), listed(numbers)));
    }
    return **chosen;
}

std::string Selection::code(const Episode& episode, int turn) const {
    const QString name = Text::tr("%1, sample %2").arg(episode.task->text(), QString::number(episode.sample));
    if (turn > episode.turnCount()) {
        throw Error(Text::tr("There is no turn %1: %2 has %n turn(s).", nullptr, episode.turnCount())
                        .arg(QString::number(turn), name));
    }
    TurnText text = run->info.readText(episode, turn - 1);
    if (text.code.empty()) {
        throw Error((Text::tr("The log has no code for turn %1 of %2.").arg(QString::number(turn), name) +
                     u' ' + text.codeNote)
                        .trimmed());
    }
    if (!text.codeNote.isEmpty()) {
        printWarning(text.codeNote);
    }
    return withFinalNewline(std::move(text.code));
}

} // namespace ks
