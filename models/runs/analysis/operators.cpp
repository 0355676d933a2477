#include "models/runs/analysis/operators.h"

#include "models/core/statistics.h"
#include "models/table/filter.h"
#include "models/table/value_table.h"

#include <map>
#include <set>

namespace ks {

std::vector<OperatorGroup> groupByOperator(Episodes episodes) {
    std::map<QString, std::vector<const Episode*>> members;
    for (const Episode* episode : episodes) {
        for (const QString& name : episode->labels->operators) {
            if (auto& own = members[name]; own.empty() || own.back() != episode) {
                own.push_back(episode);
            }
        }
    }
    std::vector<OperatorGroup> groups;
    for (const auto& [name, own] : members) {
        OperatorGroup& group = groups.emplace_back(OperatorGroup{name, static_cast<int>(own.size())});
        std::vector<double> bests;
        for (const Episode* episode : own) {
            group.correct += episode->stage == Stage::Correct ? 1 : 0;
            if (isKnown(episode->bestSpeedup)) {
                bests.push_back(episode->bestSpeedup);
            }
        }
        if (!bests.empty() || group.correct == 0) {
            group.faster =
                static_cast<double>(std::ranges::count_if(bests, [](double best) { return best > 1; }));
        }
        group.speedup = Summary::Speedup::of(std::move(bests));
    }
    std::ranges::stable_sort(groups, std::greater(), &OperatorGroup::episodes);
    return groups;
}

TablePointer operatorTable(std::vector<OperatorGroup> groups) {
    const QString untimed = Text::tr("not timed");
    ValueTable table(std::move(groups));
    table.addText({.key = "operator", .title = Text::tr("Operator")}, &OperatorGroup::name);
    table.addNumber(
        {.title = Text::tr("Episodes"),
         .help = Text::tr("Those whose task uses it. An episode counts for each of its operators."),
         .widthInDigits = 10},
        &OperatorGroup::episodes, formatCount);
    table.addNumber(
        {.title = Text::tr("Correct"),
         .help = Text::tr("The share of those episodes that is correct."),
         .widthInDigits = 10},
        [](const OperatorGroup& each) { return shareOf(each.correct, each.episodes); }, formatShare);
    table.addNumber(
        {.title = Text::tr("Faster"),
         .help = Text::tr("The share whose best speedup is above 1."),
         .widthInDigits = 10},
        [](const OperatorGroup& each) { return shareOf(each.faster, each.episodes); }, formatShare, untimed);
    const auto addSpeedup = [&](const QString& title, double Summary::Speedup::* number) {
        table.addNumber(
            {.title = title, .help = Text::tr("Over the episodes that have a speedup."), .widthInDigits = 10},
            [number](const OperatorGroup& each) { return each.speedup.*number; }, formatSpeedup, untimed);
    };
    addSpeedup(Text::tr("Median"), &Summary::Speedup::median);
    addSpeedup(Text::tr("Geomean"), &Summary::Speedup::geomean);
    addSpeedup(Text::tr("Max"), &Summary::Speedup::max);
    return table.finish();
}

Column operatorColumn(const AnnotatedRunPointer& run) {
    std::set<QString> names;
    for (const Episode* episode : run->episodes) {
        names.insert(episode->labels->operators.begin(), episode->labels->operators.end());
    }
    const auto listed = [run](Row row) { return run->episodes[row]->labels->operators.join(", "); };
    return {.key = "operator",
            .title = Text::tr("Operators"),
            .help = Text::tr("The operators of PyTorch that the task uses."),
            .widthInDigits = 28,
            .startsHidden = true,
            .text = listed,
            .parseTerm = [run](Comparison comparison, const QString& value) -> RowTest {
                refuseOrder("operator", comparison);
                return [run, value](Row row) {
                    return run->episodes[row]->labels->operators.contains(value, Qt::CaseInsensitive);
                };
            },
            .choices = {names.begin(), names.end()},
            .cell =
                [listed](const Place& place) {
                    return place.isGroup() || place.detail != kNone ? Cell{} : Cell{listed(place.row)};
                }};
}

} // namespace ks
