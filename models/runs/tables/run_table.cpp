#include "models/runs/tables/run_table.h"

#include "models/core/format.h"
#include "models/core/translate.h"
#include "models/runs/analysis/operators.h"
#include "models/runs/analysis/training.h"
#include "models/runs/review/text_findings.h"
#include "models/runs/tables/episode_properties.h"
#include "models/runs/tables/rerun_column.h"
#include "models/runs/tables/review_columns.h"
#include "models/runs/tables/run_terms.h"
#include "models/runs/tables/text_terms.h"
#include "models/table/filter_terms.h"

#include <algorithm>
#include <mutex>
#include <set>

namespace ks {
namespace {

using Tone = Cell::Tone;

double levelOf(const Episode& episode) {
    return numberOrMissing(episode.task->level);
}

/// A level, a definition or a step, for which no one episode can speak.
bool isSection(const Place& place) {
    return place.isGroup() && place.grouping != RunTable::ByTask;
}

/// Finds an episode of an earlier load again, by its task and sample.
class Counterparts {
public:
    explicit Counterparts(AnnotatedRunPointer run) : run_(std::move(run)) {}

    int of(const AnnotatedRun& earlier, Row row) {
        if (earlier.logged->loadId == run_->logged->loadId) {
            return static_cast<int>(row);
        }
        const Episode& wanted = *earlier.episodes[row];
        // Choosing a level renames every task, but moves none.
        if (row < run_->episodes.size() && run_->episodes[row]->sample == wanted.sample &&
            isInSamePlace(*run_->episodes[row]->task, *wanted.task)) {
            return static_cast<int>(row);
        }
        std::call_once(isIndexed_, [this] {
            for (const Episode* episode : run_->episodes) {
                rows_.insert({episode->task->identity(), episode->sample}, episode->index);
            }
        });
        return rows_.value({wanted.task->identity(), wanted.sample}, kNone);
    }

private:
    static bool isInSamePlace(const Task& a, const Task& b) {
        return a.identity() == b.identity() ||
               (a.problem != kNone && a.problem == b.problem && a.index == b.index);
    }

    AnnotatedRunPointer run_;
    std::once_flag isIndexed_;
    QHash<std::pair<TaskId::Identity, int>, int> rows_;
};

/// Makes the columns of one snapshot. Every function in them keeps the snapshot alive.
class RunColumns {
public:
    explicit RunColumns(AnnotatedRunPointer run) : run_(std::move(run)) {
        for (const auto& task : run_->tasks) {
            levels_.insert(task->level);
        }
    }

    Column task() const {
        const bool severalLevels = levels_.size() > 1;
        std::vector<int> samples(run_->tasks.size());
        std::vector<QString> names(run_->tasks.size());
        std::ranges::transform(run_->tasks, names.begin(), [](const auto& task) { return task->text(); });
        for (const Episode* episode : run_->episodes) {
            ++samples[static_cast<std::size_t>(episode->task->index)];
        }
        return {.key = "task",
                .title = Text::tr("Task"),
                .text =
                    [run = run_, names = std::move(names)](Row row) {
                        return names[static_cast<std::size_t>(run->episodes[row]->task->index)];
                    },
                .matchesWholeText = true,
                .cell =
                    [run = run_, severalLevels, samples = std::move(samples)](const Place& place) {
                        const Episode& episode = *run->episodes[place.row];
                        return nameCell(run->info, episode, place, severalLevels,
                                        samples[static_cast<std::size_t>(episode.task->index)] > 1);
                    }};
    }

    Column stage() const {
        return {
            .key = "stage",
            .title = Text::tr("Stages"),
            .help =
                Text::tr("Where each turn stopped. Sorting and the filter use an episode's furthest stage."),
            .widthInDigits = 15,
            .number = ofRow([](const Episode& each) {
                return isOrdered(each.stage) ? static_cast<int>(each.stage) : kMissing;
            }),
            .parseTerm = std::bind_front(stageTerm, run_),
            .choices = stageChoices(),
            .cell = [run = run_](const Place& place) { return stageCell(*run, place); },
            .exportedText = [run = run_](Row row) { return QString(stageKey(run->episodes[row]->stage)); }};
    }

    Column bestSpeedup() const {
        return {.key = "speedup",
                .title = Text::tr("Best"),
                .help = Text::tr(
                    "PyTorch's time over the kernel's, at the fastest correct turn. A task shows its best "
                    "sample. The bar is logarithmic, from 0.25× to 4×."),
                .widthInDigits = 13,
                .number = ofRow(&Episode::bestSpeedup),
                .cell = [run = run_](
                            const Place& place) { return speedupCell(*run->episodes[place.row], place); },
                .alignsRight = true};
    }

    /// It adds to `all` those that any episode has.
    Column flags(Flags& all) const {
        auto ofRows = std::make_shared<std::vector<Flags>>(run_->episodes.size());
        std::ranges::transform(run_->episodes, ofRows->begin(),
                               [this](const Episode* each) { return flagsOf(*run_, *each); });
        all = std::accumulate(ofRows->begin(), ofRows->end(), all, std::bit_or());
        const auto together = [ofRows](std::span<const Row> rows) {
            Flags some;
            for (const Row row : rows) {
                some |= (*ofRows)[row];
            }
            return some;
        };
        Column column{.key = "flag",
                      .title = Text::tr("Flags"),
                      .help = Text::tr("The flags of any turn."),
                      .widthInDigits = 6};
        column.number = [together](Row row) { return measured(together({&row, 1}).toInt()); };
        column.groupNumber = [together](std::span<const Row> rows) {
            return measured(together(rows).toInt());
        };
        column.parseTerm = std::bind_front(flagTerm, run_);
        column.choices = flagChoices();
        column.cell = [run = run_, together](const Place& place) {
            if (isSection(place)) {
                return Cell{};
            }
            const Flags shown = place.detail == kNone
                                    ? together(place.rows)
                                    : flagsOf(*run, *run->episodes[place.row], place.detail);
            return Cell{.note = flagTitles(shown).join(", "), .flags = shown};
        };
        column.exportedText = [run = run_](Row row) {
            return flagKeys(flagsOf(*run, *run->episodes[row])).join(u' ');
        };
        column.startsHidden = !anyKnown(column);
        return column;
    }

    /// The column of a number starts hidden if no episode has it.
    Column number(const EpisodeProperty& property) const {
        Column column = property.column;
        column.number = ofRow(property.number);
        column.startsHidden = column.startsHidden || !anyKnown(column);
        column.alignsRight = true;
        column.cell = [run = run_, number = column.number, format = property.format,
                       ofTurn = property.ofTurn](const Place& place) {
            if (isSection(place) || (place.detail != kNone && ofTurn == nullptr)) {
                return Cell{};
            }
            const double value = place.detail == kNone ? number(place.row)
                                                       : ofTurn(run->episodes[place.row]->turn(place.detail));
            if (!isKnown(value)) {
                return Cell{"–", Tone::Muted, Text::tr("not logged")};
            }
            return Cell{format(value), Tone::Normal,
                        place.isGroup() ? Text::tr("Of the task's best sample.") : QString()};
        };
        return column;
    }

    Column name(const EpisodeProperty& property) const {
        Column column = property.column;
        column.text = [run = run_, member = property.name](Row row) {
            return (*run->episodes[row]->labels).*member;
        };
        column.cell = [text = column.text](const Place& place) {
            return place.isGroup() || place.detail != kNone ? Cell{} : Cell{text(place.row)};
        };
        column.startsHidden = true;
        return column;
    }

    Column level() const {
        Column column{.key = "level", .number = ofRow(levelOf)};
        for (const int level : levels_) {
            column.choices << (level == kNone ? "none" : QString::number(level));
        }
        return column;
    }

    Column turnOutcome() const {
        Column column{.key = "turn", .parseTerm = std::bind_front(turnTerm, run_)};
        for (const QString& stage : stageChoices()) {
            column.choices << "1:" + stage;
        }
        return column;
    }

private:
    std::function<double(Row)> ofRow(std::function<double(const Episode&)> number) const {
        return [run = run_, number = std::move(number)](Row row) { return number(*run->episodes[row]); };
    }

    bool anyKnown(const Column& column) const {
        for (Row row = 0; row < run_->episodes.size(); ++row) {
            if (isKnown(column.number(row))) {
                return true;
            }
        }
        return false;
    }

    /// A line also names what its collapsed parents would have.
    static Cell nameCell(const RunInfo& info, const Episode& episode, const Place& place, bool severalLevels,
                         bool severalSamples) {
        const Task& task = *episode.task;
        if (place.detail != kNone) {
            return {Text::tr("Turn %1").arg(place.detail + 1)};
        }
        if (place.grouping == RunTable::ByStep) {
            return {stepTitle(episode), Tone::Strong};
        }
        if (place.grouping == RunTable::ByLevel) {
            return {task.level == kNone ? Text::tr("No level") : Text::tr("Level %1").arg(task.level),
                    Tone::Strong};
        }
        if (place.grouping == RunTable::ByDefinition) {
            return {.text = task.definition, .tone = Tone::Strong, .elidesMiddle = true};
        }
        if (place.parentGrouping == RunTable::ByTask) {
            const QString sample = orElse(info.poolsModels ? episode.labels->model : QString(),
                                          Text::tr("Sample %1").arg(episode.sample));
            return {.text = info.hasRivalSolutions ? orElse(episode.labels->solution, sample) : sample,
                    .note = Text::tr("%1 · sample %2").arg(task.text(), QString::number(episode.sample)),
                    .elidesMiddle = true};
        }
        QString name =
            severalLevels && place.parentGrouping != RunTable::ByLevel ? task.text() : task.title();
        if (place.parentGrouping == RunTable::ByDefinition) {
            name = orElse(task.name.mid(task.definition.size()).trimmed(), name);
        }
        const bool namesSample = severalSamples && !place.isGroup();
        return {.text = namesSample ? Text::tr("%1 · sample %2").arg(name, QString::number(episode.sample))
                                    : name,
                .elidesMiddle = name.count(u'/') > 1 || !task.definition.isEmpty()};
    }

    static Cell stageCell(const AnnotatedRun& run, const Place& place) {
        if (place.isGroup()) {
            const auto correct = std::ranges::count(place.rows, Stage::Correct,
                                                    [&](Row row) { return run.episodes[row]->stage; });
            const QStringList counts{formatCount(static_cast<double>(correct)),
                                     formatCount(static_cast<double>(place.rows.size()))};
            // The column has no room for two longer counts.
            constexpr std::size_t kMostCounted = 999;
            return {.text = place.rows.size() > kMostCounted
                                ? formatShare(shareOf(correct, place.rows.size()))
                                : Text::tr("%1 of %2").arg(counts[0], counts[1]),
                    .tone = Tone::Muted,
                    .note = Text::tr("%1 of %2 episodes are correct.").arg(counts[0], counts[1]),
                    .stages = {run.episodes[place.row]->glyph()}};
        }
        const Episode& episode = *run.episodes[place.row];
        if (place.detail != kNone) {
            const Turn& turn = episode.turn(place.detail);
            return {.text = turn.title(), .tone = Tone::Muted, .stages = {turn.glyph()}};
        }
        if (episode.turnCount() <= 1) {
            return {.text = episode.title(), .tone = Tone::Muted, .stages = {episode.glyph()}};
        }
        constexpr int kMostTurnsNamed = 40;
        Cell cell;
        QStringList titles;
        for (const Turn& turn : episode.turns) {
            cell.stages.push_back(turn.glyph());
            if (titles.size() < kMostTurnsNamed) {
                titles << turn.title();
            }
        }
        cell.note = titles.join(" → ");
        return cell;
    }

    static Cell speedupCell(const Episode& episode, const Place& place) {
        if (isSection(place)) {
            return {};
        }
        const bool isTurn = place.detail != kNone;
        const Turn turn =
            episode.turns.empty() ? Turn() : episode.turn(isTurn ? place.detail : episode.bestTurn);
        const double speedup = isTurn ? turn.speedup() : episode.bestSpeedup;
        if (isKnown(speedup) && turn.isLeftOut()) {
            return {formatSpeedup(speedup), Tone::Bad,
                    Text::tr("Claimed by the log. Audited numbers leave it out.")};
        }
        if (isKnown(speedup)) {
            return {.text = formatSpeedup(speedup),
                    .tone = speedup > 1 ? Tone::Strong : Tone::Normal,
                    .bar = speedupBar(speedup)};
        }
        if (isTurn && isKnown(turn.claimedSpeedup)) {
            return {Text::tr("(%1)").arg(formatSpeedup(turn.claimedSpeedup)), Tone::Muted,
                    turn.isLeftOut() ? Text::tr("Claimed by the log. Audited numbers leave it out.")
                                     : Text::tr("Logged, but never counted: the turn is not correct.")};
        }
        if ((isTurn ? turn.stage : episode.stage) != Stage::Correct) {
            return {"–", Tone::Muted, Text::tr("Only correct turns have a speedup.")};
        }
        if (const double score = turn.metrics[episode.scoreMetric];
            episode.scoreMetric != Reward && isKnown(score)) {
            return {Text::tr("score %1").arg(formatNumber(score))};
        }
        return {whyNoSpeedup(turn.kernelMs), Tone::Muted};
    }

    AnnotatedRunPointer run_;
    std::set<int> levels_;
};

/// Null where no task has a definition.
std::function<std::uint32_t(Row)> definitionKey(const AnnotatedRunPointer& run) {
    if (run->tasks.empty() || run->tasks.front()->definition.isEmpty()) {
        return nullptr;
    }
    QHash<QString, int> firstTasks;
    std::vector<std::uint32_t> keys;
    for (const auto& task : run->tasks) {
        keys.push_back(static_cast<std::uint32_t>(
            *firstTasks.insert(task->definition, firstTasks.value(task->definition, task->index))));
    }
    return [run, keys = std::move(keys)](Row row) {
        return keys[static_cast<std::size_t>(run->episodes[row]->task->index)];
    };
}

} // namespace

std::shared_ptr<const RunTable> makeRunTable(const AnnotatedRunPointer& run) {
    auto table = std::make_shared<RunTable>();
    table->run = run;
    table->isPartial = run->logged->isPartial;
    table->rowCount = run->episodes.size();

    const RunColumns make(run);
    table->columns = {make.task(), make.stage(), make.bestSpeedup(), rerunColumn(run), verdictColumn(run)};
    std::vector<Column>& columns = table->columns;
    for (const EpisodeProperty& property : episodeProperties(run->info)) {
        columns.push_back(property.number ? make.number(property) : make.name(property));
    }
    const auto insertAfter = [&](const char* key, const std::vector<Column>& more) {
        columns.insert(columns.begin() + table->columnIndex(key) + 1, more.begin(), more.end());
    };
    insertAfter("verdict", {make.flags(table->flags)});
    insertAfter("model", {make.level(), make.turnOutcome(), operatorColumn(run)});
    insertAfter("operator", textColumns(run));
    insertAfter("error", findingColumns(run));

    for (const Episode* episode : run->episodes) {
        ++table->stages[episode->glyph()];
        for (const Turn& turn : episode->turns) {
            ++table->stages[turn.glyph()];
        }
    }

    // As unsigned keys, "no step" and "no level" come last.
    table->hasSteps =
        std::ranges::any_of(run->episodes, [](const Episode* each) { return each->step != kNone; });
    table->groupings = {
        {.sortsByKey = true, .startsFolded = true},
        {.sortsByKey = true},
        {.key = definitionKey(run)},
        {[run](Row row) { return static_cast<std::uint32_t>(run->episodes[row]->task->index); }}};
    if (table->hasSteps) {
        table->groupings[RunTable::ByStep].isKept = true;
        table->columns[static_cast<std::size_t>(table->columnIndex("step"))].isAlwaysExported = true;
        table->groupings[RunTable::ByStep].key = [run](Row row) {
            const Episode& episode = *run->episodes[row];
            return 2 * static_cast<std::uint32_t>(episode.step) +
                   (isEvaluation(episode.labels->mode) ? 1 : 0);
        };
    } else {
        table->groupings[RunTable::ByLevel].key = [run](Row row) {
            return static_cast<std::uint32_t>(run->episodes[row]->task->level);
        };
    }
    table->counterpartOf = [counterparts = std::make_shared<Counterparts>(run)](const Table& earlier,
                                                                                Row row) {
        return counterparts->of(*static_cast<const RunTable&>(earlier).run, row);
    };
    table->detailCount = [run](Row row) { return run->episodes[row]->turnCount(); };
    table->defaultOrder = {{table->columnIndex("stage"), true}, {table->columnIndex("speedup"), true}};
    return table;
}

bool needsFindings(const QString& filter) {
    return usesAnyKey(filter, {"flag", "hint", "doubts", "cause"});
}

} // namespace ks
