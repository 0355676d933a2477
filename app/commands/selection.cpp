#include "app/commands/selection.h"

#include "app/commands/console.h"
#include "app/commands/filtering.h"
#include "app/commands/opening.h"
#include "models/core/paths.h"
#include "models/core/strings.h"
#include "models/core/translate.h"
#include "models/rerun/model/stored_annotations.h"
#include "models/runs/analysis/overview.h"
#include "models/runs/analysis/run_caveats.h"
#include "models/runs/review/study.h"
#include "models/runs/tables/run_table.h"
#include "models/table/filter_terms.h"

#include <QSet>

#include <algorithm>

namespace ks {
namespace {

AnnotatedRunPointer studied(const AnnotatedRunPointer& run, Episodes episodes, const CommonOptions& common) {
    ProgressLine progress(Text::tr("Examining code and errors…"));
    return withFindings(*run, studyEpisodes(*run->logged, run->annotations.findings, episodes,
                                            common.tasksFolder, [&](double share) { progress.show(share); }));
}

AnnotatedRunPointer audited(const AnnotatedRunPointer& run, Numbers numbers, const CommonOptions& common) {
    ProgressLine progress(Text::tr("Examining code and errors…"));
    return withStoredAnnotations(*run, numbers, common.tasksFolder,
                                 [&](double share) { progress.show(share); });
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
std::vector<const Task*> tasksNamed(const AnnotatedRun& run, const QString& wanted) {
    const TaskId id = TaskId::parse(wanted);
    const auto sameLevel = [&](const Task& task) { return id.level == kNone || id.level == task.level; };
    const std::initializer_list<std::function<bool(const Task&)>> readings{
        [&](const Task& task) { return wanted.isEmpty() || task.text() == wanted; },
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

QString episodeName(const Episode& episode) {
    return Text::tr("%1, sample %2").arg(episode.task->text(), QString::number(episode.sample));
}

} // namespace

void Selection::checkFilter(const QString& filter) {
    try {
        const auto empty = makeRunTable(annotate(std::make_shared<const Run>()));
        [[maybe_unused]] const Filter parsed(*empty, filter);
    } catch (const UnknownFilterKey&) {
        return; // Only reading tells whether it is a metric of the run.
    } catch (const Error& error) {
        throw WrongCall(error.message());
    }
}

Selection Selection::within(AnnotatedRunPointer run, const CommonOptions& common, Needs needs) {
    if (needsFindings(common.filter)) {
        run = studied(run, run->episodes, common);
    }
    const Numbers numbers = needs.numbers ? common.numbers : Numbers::Claimed;
    // Without the store, a gate would pass kernels that are known to be false.
    if (usesAnyKey(common.filter, {"rerun", "verdict", "doubts"}) ||
        (needs.isGate && numbers == Numbers::Audited)) {
        run = run->annotations.hasReadStore ? run : audited(run, numbers, common);
    } else if ((needs.store || needs.numbers) && !run->annotations.hasReadStore) {
        // The claimed numbers do not depend on the store.
        try {
            run = audited(run, numbers, common);
        } catch (const Error& error) {
            printMessage(Text::tr("warning: verdicts and re-runs are left out. %1").arg(error.message()));
        }
    }
    std::vector<const Episode*> episodes =
        common.filter.isEmpty() ? run->episodes
                                : episodesAt(*run, rowsPassing(*makeRunTable(run), common.filter));
    const RunLabel label = needs.numbers ? runLabels().value(absolutePath(run->info.path)) : RunLabel();
    return {{orElse(label.name, run->info.title), needs.findings ? studied(run, episodes, common) : run,
             std::move(episodes), common.filter, label.colour}};
}

Selection Selection::of(const CommonOptions& common, Needs needs) {
    checkFilter(common.filter);
    return of(openLog(common.paths.first(), common.load.mappingPath), common, needs);
}

Selection Selection::of(const Log& log, const CommonOptions& common, Needs needs) {
    // A mistake in the filter should not have to wait for the load.
    checkFilter(common.filter);
    const RunPointer run = readRun(runIn(log), common);
    Selection selection = within(annotate(run), common, needs);
    for (const auto pooledIn : {pooledModels, pooledSolutions}) {
        if (const QString pooled = pooledIn(*selection.run, selection.episodes);
            !pooled.isEmpty() && !needs.oneTask) {
            printWarning(pooled);
        }
    }
    return selection;
}

const Episode& Selection::episode(const EpisodeOptions& wanted) const {
    const std::vector<const Task*> found = tasksNamed(*run, wanted.task);
    const QSet<const Task*> named(found.begin(), found.end());
    std::vector<const Episode*> samples;
    QStringList tasks;
    QStringList numbers;
    for (const Episode* each : episodes) {
        if (named.contains(each->task.get())) {
            samples.push_back(each);
            tasks << each->task->text();
            numbers << QString::number(each->sample);
        }
    }
    tasks.removeDuplicates();
    if (wanted.task.isEmpty() && tasks.size() != 1) {
        throw WrongCall(
            tasks.isEmpty()
                ? Text::tr("No episode matches the filter.")
                : Text::tr("--task is required, since the run has several: %1.").arg(listed(tasks)));
    }
    if (samples.empty()) {
        throw Error(named.empty()
                        ? Text::tr("The run has no task \"%1\". \"kernelscope list\" shows its tasks.")
                              .arg(wanted.task)
                        : Text::tr("The filter leaves no episode of \"%1\".").arg(wanted.task));
    }
    if (tasks.size() > 1) {
        throw Error(Text::tr("\"%1\" names several tasks: %2.").arg(wanted.task, listed(tasks)));
    }
    const auto chosen = wanted.sample == kNone ? std::ranges::min_element(samples, {}, &Episode::sample)
                                               : std::ranges::find(samples, wanted.sample, &Episode::sample);
    if (chosen == samples.end()) {
        throw Error(Text::tr("%1 has no sample %2. Its samples: %3.")
                        .arg(tasks.first(), QString::number(wanted.sample), listed(numbers)));
    }
    return **chosen;
}

SourceFile Selection::source(const Episode& episode, int turn, const QString& name) const {
    const TextReader& reader = *run->info.text;
    const QStringList names = reader.fileNames(episode, turn);
    if (!name.isEmpty()) {
        QStringList found = names;
        // A log has Windows' paths with slashes, and relative ones where it does not give the folder.
        const QString path = QString(name).replace(u'\\', u'/');
        found.removeIf([&, isExact = names.contains(path)](const QString& each) {
            return isExact ? each != path : !mayBeOneFile(each.toStdString(), path.toStdString());
        });
        if (found.size() > 1) {
            throw Error(Text::tr("\"%1\" names several files: %2.").arg(name, listed(found)));
        }
        if (found.isEmpty()) {
            throw Error(Text::tr("Turn %1 of %2 has no file \"%3\". Its named files: %4.")
                            .arg(QString::number(turn + 1), episodeName(episode), name,
                                 orElse(listed(names), Text::tr("none"))));
        }
        return reader.file(episode, turn, found.first());
    }
    const TurnText text = reader.read(episode, turn);
    if (text.files.empty()) {
        throw Error((Text::tr("The log has no code for turn %1 of %2.")
                         .arg(QString::number(turn + 1), episodeName(episode)) +
                     u' ' + text.codeNote)
                        .trimmed());
    }
    if (names.size() > std::ssize(text.files)) {
        printWarning(Text::tr("This is %1, one of %2 files. --file chooses another.")
                         .arg(text.files.front().name, QString::number(names.size())));
    }
    if (!text.lacks(TextPart::Code) && !text.codeNote.isEmpty()) {
        printWarning(text.codeNote);
    }
    const auto unknown = std::ranges::find_if(text.files, [](const SourceFile& each) { return !each.text; });
    if (unknown != text.files.end()) {
        return *unknown;
    }
    return {text.files.size() == 1 ? text.files.front().name : QString(), text.code()};
}

int turnIn(const Episode& episode, int given) {
    if (given > episode.turnCount() || episode.turns.empty()) {
        throw Error(Text::tr("There is no turn %1: %2 has %n turn(s).", nullptr, episode.turnCount())
                        .arg(QString::number(std::max(given, 1)), episodeName(episode)));
    }
    return (given == kLastTurn ? episode.turnCount() : given) - 1;
}

std::string knownText(const SourceFile& file) {
    if (!file.text) {
        throw Error(unknownTextNote(file.name));
    }
    return *file.text;
}

} // namespace ks
