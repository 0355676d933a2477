#include "models/runs/tables/comparison_table.h"

#include "models/core/error.h"
#include "models/core/format.h"
#include "models/core/translate.h"
#include "models/runs/tables/run_terms.h"
#include "models/table/filter.h"

#include <algorithm>

namespace ks {
namespace {

using Pointer = std::shared_ptr<const RunComparison>;
using Tone = Cell::Tone;

Column taskColumn(const Pointer& comparison) {
    const auto& tasks = comparison->tasks;
    const bool oneLevel = tasks.empty() || tasks.front().task->level == tasks.back().task->level;
    return {.key = "task",
            .title = Text::tr("Task"),
            .text = [comparison](Row row) { return comparison->tasks[row].task->text(); },
            .matchesWholeText = true,
            .cell =
                [comparison, oneLevel](const Place& place) {
                    const Task& task = *comparison->tasks[place.row].task;
                    return Cell{.text = oneLevel ? task.title() : task.text(),
                                .elidesMiddle = !task.definition.isEmpty()};
                }};
}

/// Under claimed numbers, B can win by a kernel that is known to be false.
bool restsOnLeftOut(const PairedTask& task) {
    const Episode* best = task.sides[kRight].best;
    return best != nullptr && best->glyph() != best->stage;
}

Column outcomeColumn(const Pointer& comparison) {
    Column column{.key = "outcome", .title = Text::tr("Outcome"), .widthInDigits = 10};
    for (const Outcome outcome : kOutcomes) {
        column.choices << outcomeKey(outcome);
    }
    // Negated, since the first click on a number sorts it downwards.
    column.number = [comparison](Row row) { return -static_cast<int>(comparison->tasks[row].outcome); };
    column.parseTerm = [comparison, keys = column.choices](Comparison how, const QString& value) -> RowTest {
        refuseOrder("outcome", how);
        return [comparison, wanted = static_cast<Outcome>(chooseValue("outcome", keys, value))](Row row) {
            return comparison->tasks[row].outcome == wanted;
        };
    };
    column.cell = [comparison](const Place& place) {
        const Outcome outcome = comparison->tasks[place.row].outcome;
        constexpr std::array kTones{Tone::Good, Tone::Bad, Tone::Good, Tone::Bad};
        const auto index = static_cast<std::size_t>(outcome);
        const Tone tone = index < kTones.size() ? kTones[index] : Tone::Muted;
        return Cell{outcomeTitle(outcome),
                    tone == Tone::Good && restsOnLeftOut(comparison->tasks[place.row]) ? Tone::Muted : tone,
                    outcomeHelp(outcome)};
    };
    column.exportedText = [comparison](Row row) { return outcomeTitle(comparison->tasks[row].outcome); };
    return column;
}

Cell speedCell(const PairedTask::Side& side, SpeedBasis basis) {
    if (side.best == nullptr) {
        return {"–", Tone::Muted, Text::tr("This run did not evaluate the task.")};
    }
    Cell cell{.text = formatSpeed(side.speed, basis),
              .note = side.attempts == 1 ? side.best->title()
                                         : Text::tr("%1 of %2 samples are correct.")
                                               .arg(formatCount(side.correct), formatCount(side.attempts)),
              .stages = {side.best->glyph()}};
    if (cell.text.isEmpty()) {
        cell.text = side.correct > 0 ? Text::tr("not timed") : QStringLiteral("–");
        cell.tone = Tone::Muted;
    }
    return cell;
}

Column speedColumn(const Pointer& comparison, std::size_t side) {
    const bool bySpeedup = comparison->basis == SpeedBasis::Speedup;
    const QString letter = kSideLetters[side];
    return {.key = letter.toLower(),
            .title = (bySpeedup ? Text::tr("%1 speedup") : Text::tr("%1 ms")).arg(letter),
            .help =
                Text::tr("The task's furthest stage and best kernel. Where the numbers of samples differ, "
                         "the expected best of the smaller number."),
            .widthInDigits = 12,
            .number = [comparison, side](Row row) { return comparison->tasks[row].sides[side].speed; },
            .cell =
                [comparison, side](const Place& place) {
                    return speedCell(comparison->tasks[place.row].sides[side], comparison->basis);
                },
            .alignsRight = true};
}

Column ratioColumn(const Pointer& comparison) {
    return {.key = "ratio",
            .title = Text::tr("B over A"),
            .help =
                Text::tr("How many times as fast B's kernel is as A's. The bar is logarithmic, from 0.25× "
                         "to 4×."),
            .widthInDigits = 13,
            .number = [comparison](Row row) { return comparison->tasks[row].ratio; },
            .cell =
                [comparison](const Place& place) {
                    const double ratio = comparison->tasks[place.row].ratio;
                    return isKnown(ratio)
                               ? Cell{.text = formatSpeedup(ratio),
                                      .bar = restsOnLeftOut(comparison->tasks[place.row]) ? kMissing
                                                                                          : speedupBar(ratio)}
                               : Cell{"–", Tone::Muted};
                },
            .alignsRight = true};
}

Column stageColumn(const Pointer& comparison, std::size_t side) {
    const QString letter = kSideLetters[side];
    const auto best = [comparison, side](Row row) { return comparison->tasks[row].sides[side].best; };
    return {
        .key = letter.toLower() + "_stage",
        .title = Text::tr("%1 stage").arg(letter),
        .help = Text::tr("The furthest stage of any sample."),
        .widthInDigits = 15,
        .startsHidden = true,
        .text = [best](Row row) { return QString(best(row) != nullptr ? stageKey(best(row)->stage) : ""); },
        .matchesWholeText = true,
        .choices = stageChoices(),
        .cell =
            [best](const Place& place) {
                return Cell{best(place.row) != nullptr ? stageTitle(best(place.row)->stage) : QString()};
            },
        .isAlwaysExported = true};
}

Column correctColumn(const Pointer& comparison, std::size_t side) {
    const QString letter = kSideLetters[side];
    const auto share = [comparison, side](Row row) {
        const PairedTask::Side& own = comparison->tasks[row].sides[side];
        return shareOf(own.correct, own.attempts);
    };
    return {.key = letter.toLower() + "_correct",
            .title = Text::tr("%1 correct").arg(letter),
            .help = Text::tr("The share of the task's samples that are correct."),
            .widthInDigits = 10,
            .startsHidden = true,
            .number = share,
            .cell = [share](const Place& place) { return Cell{orElse(formatShare(share(place.row)), "–")}; },
            .alignsRight = true,
            .isAlwaysExported = comparison->hasSeveralSamples};
}

} // namespace

QString formatSpeed(double speed, SpeedBasis basis) {
    return basis == SpeedBasis::Speedup ? formatSpeedup(speed) : formatNumber(speed);
}

std::shared_ptr<const ComparisonTable> makeComparisonTable(const Pointer& comparison) {
    auto table = std::make_shared<ComparisonTable>();
    table->comparison = comparison;
    table->rowCount = comparison->tasks.size();
    table->columns = {
        taskColumn(comparison),
        outcomeColumn(comparison),
        speedColumn(comparison, kLeft),
        speedColumn(comparison, kRight),
        ratioColumn(comparison),
        stageColumn(comparison, kLeft),
        stageColumn(comparison, kRight),
        correctColumn(comparison, kLeft),
        correctColumn(comparison, kRight),
        {.key = "level",
         .number = [comparison](Row row) { return numberOrMissing(comparison->tasks[row].task->level); }},
        // The size of the change, so that the largest lead each outcome.
        {.number = [comparison](Row row) { return std::abs(std::log2(comparison->tasks[row].ratio)); }}};
    table->defaultOrder = {{table->columnIndex("outcome"), true},
                           {static_cast<int>(table->columns.size()) - 1, true}};
    return table;
}

} // namespace ks
