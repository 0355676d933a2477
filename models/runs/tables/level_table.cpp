#include "models/runs/tables/level_table.h"

#include "models/table/value_table.h"

#include <algorithm>

namespace ks {
namespace {

struct RankedRow {
    std::shared_ptr<const Figures> figures;
    const Figures::LevelRow* row = nullptr;
    int rank = 1;

    const Standing& standing() const { return row->standing; }
    const Summary& summary() const { return row->standing.summary; }
    const Standing::Average& average() const {
        static const Standing::Average kUnknown;
        const std::optional<Standing::Average>& own = row->standing.average;
        return own ? *own : kUnknown;
    }
};

std::vector<RankedRow> ranked(const std::shared_ptr<const Figures>& figures, double threshold) {
    std::vector<RankedRow> rows;
    for (const Figures::LevelRow& row : figures->levels) {
        rows.push_back({figures, &row});
    }
    for (auto first = rows.begin(); first != rows.end();) {
        const std::span level(first, std::find_if(first, rows.end(), [&](const RankedRow& each) {
                                  return each.row->level != first->row->level;
                              }));
        const bool allTimed = std::ranges::all_of(
            level, [&](const RankedRow& each) { return isKnown(each.standing().fast.at(threshold)); });
        const auto merit = [&](const RankedRow& each) {
            const FastCurve& fast = each.standing().fast;
            return std::pair(allTimed ? fast.at(threshold) : 0, firstKnown(fast.at(0), 0));
        };
        std::ranges::stable_sort(level, std::greater(), merit);
        for (RankedRow& each : level) {
            each.rank += static_cast<int>(std::ranges::count_if(
                level, [&](const RankedRow& other) { return merit(other) > merit(each); }));
        }
        first += std::ssize(level);
    }
    return rows;
}

QString levelTitle(const RankedRow& each) {
    const std::optional<int> level = each.row->level;
    if (!level) {
        return Text::tr("All levels");
    }
    return *level == kNone ? Text::tr("No level") : Text::tr("Level %1").arg(*level);
}

void addKevinColumns(ValueTable<RankedRow>& table, double threshold, bool hasSamples) {
    const QString untimed = Text::tr("unknown");
    const QString averaged = Text::tr("avg@k: over all samples of a task, then the mean over tasks.");
    table.addNumber(
        {.title = Text::tr("Mean"),
         .help = Text::tr("The mean speedup of each task's best sample, with failures as 0×."),
         .widthInDigits = 9,
         .isHighestBest = true},
        [](const RankedRow& each) { return each.summary().speedup.mean; }, formatSpeedup, untimed);
    table.addNumber(
        {.title = Text::tr("Avg. correct"), .help = averaged, .startsHidden = !hasSamples},
        [](const RankedRow& each) { return each.average().fast.at(0); }, formatShare, untimed);
    table.addNumber(
        {.title = Text::tr("Avg. %1").arg(fastName(threshold)),
         .help = averaged,
         .startsHidden = !hasSamples},
        [threshold](const RankedRow& each) { return each.average().fast.at(threshold); }, formatShare,
        untimed);
    table.addNumber(
        {.title = Text::tr("Avg. mean"), .help = averaged, .startsHidden = !hasSamples},
        [](const RankedRow& each) { return each.average().speedup; }, formatSpeedup, untimed);
}

} // namespace

QString fastName(double threshold) {
    return "fast_" + QString::number(threshold);
}

TablePointer levelTable(const std::shared_ptr<const Figures>& figures, double threshold) {
    const bool several = figures->runs.size() > 1;
    const bool isKevin = figures->scoring.rule == Rule::Kevin;
    const bool hasSamples = std::ranges::any_of(
        figures->runs, [](const Figures::Curves& run) { return run.standing.summary.mostSamples() > 1; });
    const QString untimed = Text::tr("unknown");
    const QString timedOnes = several ? Text::tr("Over the timed episodes of the tasks that every run timed.")
                                      : Text::tr("Over the episodes that have a speedup.");

    ValueTable table(ranked(figures, threshold));
    if (several) {
        table.addText({.title = Text::tr("Run")},
                      [](const RankedRow& each) { return each.figures->runs[each.row->run].name; });
    }
    table.addText({.title = Text::tr("Level"), .widthInDigits = 10}, levelTitle);
    if (several) {
        table.addNumber(
            {.title = Text::tr("Rank"),
             .help = Text::tr("Within the level, by %1 and then by the share correct. Where a run "
                              "has no speedups, by that share alone.")
                         .arg(fastName(threshold)),
             .widthInDigits = 6},
            &RankedRow::rank, formatCount);
    }
    table.addNumber(
        {.title = Text::tr("Tasks"), .widthInDigits = 7},
        [](const RankedRow& each) { return each.summary().tasks; }, formatCount);
    table.addNumber(
        {.title = Text::tr("Episodes"),
         .help = Text::tr("Those that the rule counts: the denominator of each share."),
         .startsHidden = !hasSamples || figures->scoring.rule != Rule::Default},
        [](const RankedRow& each) { return each.summary().episodes; }, formatCount);
    table.addNumber(
        {.title = Text::tr("Compiled"), .help = Text::tr("Got past the build."), .startsHidden = isKevin},
        [](const RankedRow& each) {
            return shareOf(each.summary().funnel.compiled, each.summary().episodes);
        },
        formatShare, "–");
    const auto fastAt = [](double p) {
        return [p](const RankedRow& each) {
            return wilsonShare(each.standing().fast.at(p), each.summary().tasks);
        };
    };
    table.addEstimate({.title = Text::tr("Correct"),
                       .help = Text::tr("fast_0: the share correct."),
                       .widthInDigits = 15,
                       .isHighestBest = true},
                      fastAt(0), formatShare, "–");
    table.addEstimate({.title = fastName(threshold),
                       .help = ruleHelp(figures->scoring.rule),
                       .widthInDigits = 15,
                       .isHighestBest = true},
                      fastAt(threshold), formatShare, untimed);
    table.table().contestOf = [rows = table.values()](Row row) {
        return (*rows)[row].row->level.value_or(INT_MIN);
    };
    table.addNumber(
        {.title = Text::tr("Median"),
         .help = timedOnes,
         .widthInDigits = 10,
         .startsHidden = isKevin,
         .isHighestBest = true},
        [](const RankedRow& each) { return each.standing().speedup.median; }, formatSpeedup, untimed);
    table.addNumber(
        {.title = Text::tr("Geomean"),
         .help = timedOnes,
         .widthInDigits = 10,
         .startsHidden = isKevin,
         .isHighestBest = true},
        [](const RankedRow& each) { return each.standing().speedup.geomean; }, formatSpeedup, untimed);
    table.addNumber(
        {.title = Text::tr("Timed"),
         .help = Text::tr("The episodes behind the median and the geomean.") + u' ' + timedOnes,
         .widthInDigits = 7,
         .startsHidden = isKevin || !several},
        [](const RankedRow& each) { return each.standing().speedup.count; }, formatCount);
    if (isKevin) {
        addKevinColumns(table, threshold, hasSamples);
    }
    return table.finish();
}

} // namespace ks
