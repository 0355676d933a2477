#include "models/sweep/pages/sweep_tables.h"

#include "models/core/format.h"
#include "models/core/paths.h"
#include "models/core/strings.h"
#include "models/core/translate.h"

#include <QRegularExpression>

namespace ks {
namespace {

using Tone = Cell::Tone;

int widthOfTexts(std::size_t count, const std::function<QString(Row)>& text, int most) {
    qsizetype longest = 0;
    for (Row row = 0; row < count; ++row) {
        longest = std::max(longest, text(row).size());
    }
    return static_cast<int>(std::min<qsizetype>(longest * 9 / 10 + 3, most));
}

Column labelColumn(Column column, std::size_t count, const std::function<RunLabel(Row)>& labelOf) {
    column.text = [labelOf](Row row) { return labelOf(row).name; };
    column.widthInDigits = widthOfTexts(count, column.text, 42) + 2;
    column.cell = [labelOf](const Place& place) {
        const RunLabel label = labelOf(place.row);
        return Cell{.text = label.name, .elidesMiddle = true, .colour = label.colour};
    };
    return column;
}

Column settingColumn(const GroupedPointer& grouped, const QString& key) {
    static const QRegularExpression unfit("[^a-z0-9_.]");
    const auto settingOf = [grouped, key](Row row) { return grouped->settings[row].value(key); };
    Column column{.key = grouped->shortKey(key).toLower().replace(unfit, "_"),
                  .title = grouped->shortKey(key),
                  .help = Text::tr("The setting %1.").arg(key),
                  .text = [settingOf](Row row) { return settingOf(row).text; },
                  .matchesWholeText = true,
                  .cell =
                      [settingOf](const Place& place) {
                          const QString text = settingOf(place.row).text;
                          return text.isNull() ? Cell{"–", Tone::Muted}
                                               : Cell{.text = text, .elidesMiddle = true};
                      }};
    column.widthInDigits = std::max(8, widthOfTexts(grouped->settings.size(), column.text, 22));
    QSet<QString> values;
    column.alignsRight = true;
    for (const RunSettings& own : grouped->settings) {
        values << own.value(key).text;
        column.alignsRight = column.alignsRight && (!own.contains(key) || isKnown(own[key].number));
    }
    if (column.alignsRight) {
        column.number = [settingOf](Row row) { return settingOf(row).number; };
        column.text = nullptr;
    }
    // An output folder or a run's name only repeats the first column.
    column.startsHidden =
        !column.alignsRight && std::cmp_equal(values.size(), grouped->settings.size()) && values.size() > 3;
    return column;
}

std::vector<Column> scoreColumns(const GroupedPointer& grouped) {
    const SweepPointer& sweep = grouped->sweep;
    const auto numberColumn = [&](Column column, double RunScores::* member, QString (*format)(double)) {
        column.number = [sweep, member](Row row) {
            return sweep->runs[row].digest ? sweep->runs[row].digest->all.*member : kMissing;
        };
        column.cell = [sweep, format, number = column.number](const Place& place) {
            const double value = number(place.row);
            return isKnown(value) ? Cell{format(value)}
                                  : Cell{sweep->runs[place.row].digest ? "–" : "…", Tone::Muted};
        };
        column.alignsRight = true;
        column.isHighestBest = format != formatCount;
        column.widthInDigits = 10;
        return column;
    };
    const QString timedOnes =
        Text::tr("Over the episodes that have a speedup. Solving a slow task lowers it.");
    return {
        numberColumn({"episodes", Text::tr("Episodes"),
                      Text::tr("Those that the rule counts: the denominator of each share.")},
                     &RunScores::episodes, formatCount),
        numberColumn({"tasks", Text::tr("Tasks")}, &RunScores::tasks, formatCount),
        numberColumn({.key = "compiled",
                      .title = Text::tr("Compiled"),
                      .help = Text::tr("Got past the build."),
                      .startsHidden = true},
                     &RunScores::compiled, formatShare),
        numberColumn({"correct", Text::tr("Correct"), Text::tr("fast_0: the share correct.")},
                     &RunScores::correct, formatShare),
        numberColumn({"fast_1", "fast_1", ruleHelp(sweep->request.scoring.rule)}, &RunScores::fast1,
                     formatShare),
        numberColumn({"geomean", Text::tr("Geomean"), timedOnes}, &RunScores::geomean, formatSpeedup),
        numberColumn({.key = "median", .title = Text::tr("Median"), .help = timedOnes, .startsHidden = true},
                     &RunScores::median, formatSpeedup)};
}

/// What every run has stands once above the table.
Column notesColumn(const SweepPointer& sweep) {
    const auto notesOf = [sweep](Row row) {
        const SweepRun& run = sweep->runs[row];
        QStringList notes;
        for (const BilingualText& note :
             run.digest ? BilingualTexts{run.digest->failure} + run.digest->warnings + run.warnings
                        : run.warnings) {
            const auto hasToo = [&](const SweepRun& other) {
                return !other.isRead() || other.digest->warnings.contains(note);
            };
            if (!note.isEmpty() && (!run.isRead() || !std::ranges::all_of(sweep->runs, hasToo))) {
                // The row names the run already.
                notes << note.text().remove(folderOf(run.log.path) + u'/');
            }
        }
        return notes.join(u' ');
    };
    QStringList notes;
    std::ranges::transform(allRows(sweep->runs.size()), std::back_inserter(notes), notesOf);
    return {.key = "note",
            .title = Text::tr("Note"),
            .widthInDigits = 48,
            .startsHidden = notes.count(QString()) == notes.size(),
            .text = [notes](Row row) { return notes[row]; },
            .cell =
                [sweep, notes](const Place& place) {
                    return Cell{notes[place.row], sweep->runs[place.row].isRead() ? Tone::Muted : Tone::Bad,
                                notes[place.row]};
                }};
}

Cell resultCell(const TaskDigest* task) {
    if (task == nullptr) {
        return {"–", Tone::Muted, Text::tr("This run did not evaluate the task.")};
    }
    return {.text = orElse(formatSpeedup(task->bestSpeedup()), formatMilliseconds(task->bestKernelMs())),
            .note = task->attempts == 1 ? stageTitle(task->stage)
                                        : Text::tr("%1 of %2 samples are correct.")
                                              .arg(formatCount(task->correct), formatCount(task->attempts)),
            .stages = {task->stage}};
}

Column resultColumn(Column column, const std::function<const TaskDigest*(Row)>& taskOf) {
    column.number = [taskOf](Row row) {
        return taskOf(row) != nullptr ? taskOf(row)->bestSpeedup() : kMissing;
    };
    column.cell = [taskOf](const Place& place) { return resultCell(taskOf(place.row)); };
    column.exportedText = [taskOf](Row row) {
        const TaskDigest* task = taskOf(row);
        return task == nullptr
                   ? QString()
                   : orElse(formatSpeedup(task->bestSpeedup()).remove(u'×'), stageKey(task->stage));
    };
    column.alignsRight = true;
    return column;
}

} // namespace

std::shared_ptr<const RunsTable> makeRunsTable(const GroupedPointer& grouped) {
    constexpr int kMostSettingsShown = 5;
    const auto table = std::make_shared<RunsTable>();
    table->grouped = grouped;
    table->fillsWidth = false;
    table->rowCount = grouped->labels.size();
    table->columns = {labelColumn({"run", Text::tr("Run")}, table->rowCount,
                                  [grouped](Row row) { return grouped->labels[row]; })};
    table->columns.front().note = [grouped](const Place& place) {
        return grouped->sweep->runs[place.row].log.path;
    };
    std::vector<Column> rest = scoreColumns(grouped);
    rest.push_back(
        labelColumn({.key = "group", .title = Text::tr("Group"), .startsHidden = true}, table->rowCount,
                    [grouped](Row row) { return grouped->groups[grouped->groupOfRun[row]].label; }));
    rest.push_back(notesColumn(grouped->sweep));
    std::vector<Column> aliases;
    for (int shown = 0; const QString& key : grouped->offeredKeys()) {
        Column column = settingColumn(grouped, key);
        if (table->columnIndex(column.key) != kNone ||
            std::ranges::count(rest, column.key, &Column::key) > 0 ||
            !column.key.left(1).contains(QRegularExpression("[a-z]"))) {
            column.key.prepend("config.");
        }
        column.startsHidden =
            !grouped->groupBy.contains(key) && (column.startsHidden || shown++ >= kMostSettingsShown);
        if (grouped->shortKey(key) != key) {
            aliases.push_back(
                {.key = key, .number = column.number, .text = column.text, .matchesWholeText = true});
        }
        table->columns.push_back(std::move(column));
    }
    for (const std::vector<Column>* more : {&rest, &aliases}) {
        std::ranges::copy(*more, std::back_inserter(table->columns));
    }
    table->counterpartOf = [grouped](const Table& earlier, Row row) {
        const std::vector<SweepRun>& runs = grouped->sweep->runs;
        const auto found =
            std::ranges::find(runs, static_cast<const RunsTable&>(earlier).grouped->sweep->runs[row].log.path,
                              [](const SweepRun& run) { return run.log.path; });
        return found == runs.end() ? kNone : static_cast<int>(found - runs.begin());
    };
    return table;
}

std::shared_ptr<const TaskMatrix> makeTaskMatrix(const SweepSelection& selection) {
    const auto table = std::make_shared<TaskMatrix>();
    table->selection = selection;
    table->fillsWidth = false;
    table->tasks = joinDigests(selection.digestsOf(selection.runs));
    std::ranges::stable_sort(table->tasks, [](const SweepTask& a, const SweepTask& b) {
        return compareNaturally(a.id->text(), b.id->text()) < 0;
    });
    table->rowCount = table->tasks.size();
    // The table owns its columns, so they may point to it.
    const TaskMatrix* matrix = table.get();
    const auto nameOf = [matrix](Row row) { return matrix->tasks[row].id->text(); };
    const auto solvedBy = [matrix](Row row) {
        return static_cast<double>(std::ranges::count_if(matrix->tasks[row].runs, [](const TaskDigest* own) {
            return own != nullptr && own->correct > 0;
        }));
    };
    const auto bestRun = [matrix, solvedBy](Row row) {
        return solvedBy(row) > 0
                   ? matrix->selection.all->labels[matrix->selection.runs[bestAmong(matrix->tasks[row].runs)]]
                   : RunLabel();
    };
    table->columns = {
        {.key = "task",
         .title = Text::tr("Task"),
         .widthInDigits = widthOfTexts(table->rowCount, nameOf, 32),
         .text = nameOf,
         .matchesWholeText = true,
         .cell =
             [nameOf](const Place& place) { return Cell{.text = nameOf(place.row), .elidesMiddle = true}; }},
        {.key = "solved",
         .title = Text::tr("Solved by"),
         .help = Text::tr("How many runs have a correct kernel for it."),
         .number = solvedBy,
         .cell =
             [solvedBy](const Place& place) {
                 const double count = solvedBy(place.row);
                 return Cell{formatCount(count), count == 0 ? Tone::Bad : Tone::Normal};
             },
         .alignsRight = true},
        resultColumn(
            {"best", Text::tr("Best"), Text::tr("The best kernel of all runs."), 14},
            [matrix](Row row) { return matrix->tasks[row].runs[bestAmong(matrix->tasks[row].runs)]; }),
        labelColumn({"best_run", Text::tr("Best run")}, table->rowCount, bestRun)};
    for (std::size_t index = 0; const Row run : selection.runs) {
        table->columns.push_back(
            resultColumn({.title = selection.all->labels[run].name, .widthInDigits = 14},
                         [matrix, index](Row row) { return matrix->tasks[row].runs[index]; }));
        ++index;
    }
    table->columns.push_back({.key = "level", .number = [matrix](Row row) {
                                  return numberOrMissing(matrix->tasks[row].id->level);
                              }});
    table->counterpartOf = [matrix](const Table& earlier, Row row) {
        const auto found =
            std::ranges::find(matrix->tasks, *static_cast<const TaskMatrix&>(earlier).tasks[row].id,
                              [](const SweepTask& task) -> const TaskId& { return *task.id; });
        return found == matrix->tasks.end() ? kNone : static_cast<int>(found - matrix->tasks.begin());
    };
    return table;
}

} // namespace ks
