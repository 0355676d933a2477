#include "models/benchmarks/analysis/pairs_table.h"

#include "models/benchmarks/analysis/case_columns.h"
#include "models/benchmarks/analysis/units.h"
#include "models/core/format.h"
#include "models/core/translate.h"

#include <algorithm>

namespace ks {
namespace {

using PairsPointer = std::shared_ptr<const BenchmarkPairs>;

QString conclusionText(const CasePair& pair) {
    if (pair.hasFailed()) {
        return Text::tr("failed in B");
    }
    if (pair.isMissing) {
        return Text::tr("missing in B");
    }
    return pair.isPaired()
               ? changeTitle(pair.change)
               : Text::tr("only in %1").arg(kSideLetters[pair.sides[kLeft].exists() ? kLeft : kRight]);
}

Cell::Tone toneOf(const CasePair& pair) {
    if (pair.hasRegressed()) {
        return Cell::Tone::Bad;
    }
    return pair.change == Change::Better ? Cell::Tone::Good : Cell::Tone::Muted;
}

Column sideColumn(const PairsPointer& pairs, std::size_t side) {
    return {.key = side == kLeft ? "a" : "b",
            .title = kSideLetters[side],
            .widthInDigits = 11,
            .number = [pairs, side](Row row) { return pairs->pairs[row].sides[side].value; },
            .cell =
                [pairs, side](const Place& place) {
                    const CasePair& pair = pairs->pairs[place.row];
                    if (place.isGroup() || !pair.sides[side].exists()) {
                        return Cell();
                    }
                    return Cell{formatValue(pair.sides[side].value, pair.metric->unit)};
                },
            .alignsRight = true,
            .note =
                [pairs, side](const Place& place) {
                    const Pooled& own = pairs->pairs[place.row].sides[side];
                    return place.isGroup() || !own.exists() ? QString() : describe(*pairs->logs[side], own);
                }};
}

Cell groupConclusion(const BenchmarkPairs& pairs, std::span<const Row> rows) {
    // The default order puts a group's gravest row first.
    const CasePair& first = pairs.pairs[rows.front()];
    const auto count = std::ranges::count_if(
        rows, [&](Row row) { return std::string_view(pairs.pairs[row].key()) == first.key(); });
    return {Text::tr("%L1 %2").arg(count).arg(conclusionText(first)), toneOf(first),
            Text::tr("Of %Ln row(s)", nullptr, static_cast<int>(rows.size()))};
}

Column conclusionColumn(const PairsPointer& pairs) {
    Column column = choiceColumn(
        {.key = "status",
         .title = Text::tr("Status"),
         .help = Text::tr("A change counts if it is past the threshold and the spreads do not overlap."),
         .widthInDigits = 15},
        {"regressed", "improved", "changed", "within_spread", "same", "failed", "only_a", "only_b"},
        [pairs](Row row) { return pairs->pairs[row].key(); });
    column.number = [pairs](Row row) {
        const CasePair& pair = pairs->pairs[row];
        if (pair.hasFailed() || pair.isMissing) {
            return pair.isMissing ? 1.0 : 2.0;
        }
        return pair.isPaired() ? -static_cast<double>(pair.change) : kMissing;
    };
    column.cell = [pairs](const Place& place) {
        const CasePair& pair = pairs->pairs[place.row];
        return place.isGroup() ? groupConclusion(*pairs, place.rows)
                               : Cell{conclusionText(pair), toneOf(pair)};
    };
    return column;
}

} // namespace

QString describe(const BenchmarkPairs& pairs, const CasePair& pair) {
    const Case& own = pair.own();
    QStringList lines{joinParts({own.name, own.mode, own.curve(), own.size()})};
    for (const std::size_t side : kSides) {
        if (pair.sides[side].exists()) {
            lines << Text::tr("%1: %2").arg(kSideLetters[side],
                                            joinParts({formatValue(pair.sides[side].value, pair.metric->unit),
                                                       pair.cases[side]->device}));
        }
    }
    lines << joinParts(
        {formatChange(pair.share), conclusionText(pair), pair.isMissing ? QString() : pair.reason()});
    if (isKnown(pair.drift)) {
        lines << Text::tr("After dividing out %1 in %2")
                     .arg(formatChange(pair.drift - 1), pairs.options.control.join(", "));
    }
    return lines.join(u'\n');
}

TablePointer makePairsTable(const PairsPointer& pairs) {
    const CaseAccess access{[pairs](Row row) -> const Case& { return pairs->pairs[row].own(); },
                            [pairs](Row row) -> const Metric& { return *pairs->pairs[row].metric; }};
    auto table = std::make_shared<Table>();
    table->rowCount = pairs->pairs.size();
    table->columns.push_back(nameColumn(access, Text::tr("Case")));
    addCaseColumns(*table, access);
    for (const std::size_t side : kSides) {
        table->columns.push_back(sideColumn(pairs, side));
    }
    table->columns.push_back({.title = Text::tr("Drift"),
                              .help = Text::tr("The change of the control, which is divided out"),
                              .widthInDigits = 9,
                              .startsHidden = pairs->options.control.isEmpty(),
                              .number = [pairs](Row row) { return pairs->pairs[row].drift - 1; },
                              .cell =
                                  [pairs](const Place& place) {
                                      return place.isGroup()
                                                 ? Cell()
                                                 : Cell{formatChange(pairs->pairs[place.row].drift - 1),
                                                        Cell::Tone::Muted};
                                  },
                              .alignsRight = true});
    table->columns.push_back({.key = "change",
                              .title = Text::tr("Change"),
                              .help = Text::tr("From A to B, as a share of A"),
                              .widthInDigits = 9,
                              .number = [pairs](Row row) { return pairs->pairs[row].share; },
                              .cell =
                                  [pairs](const Place& place) {
                                      const CasePair& pair = pairs->pairs[place.row];
                                      return place.isGroup() ? Cell()
                                                             : Cell{formatChange(pair.share), toneOf(pair),
                                                                    describe(*pairs, pair)};
                                  },
                              .alignsRight = true});
    table->columns.push_back(conclusionColumn(pairs));
    const auto addIfAny = [&](const QString& title, const std::function<QString(const CasePair&)>& text) {
        if (std::ranges::any_of(pairs->pairs, [&](const CasePair& each) { return !text(each).isEmpty(); })) {
            table->columns.push_back(textColumn({.title = title, .widthInDigits = 18},
                                                [pairs, text](Row row) { return text(pairs->pairs[row]); }));
        }
    };
    addIfAny(Text::tr("Reason"), &CasePair::reason);
    addIfAny(Text::tr("Entry"), &CasePair::entry);
    table->columns.push_back(
        {.key = "ratio", .number = [pairs](Row row) { return pairs->pairs[row].ratio; }});
    table->columns.push_back({.number = [pairs](Row row) { return std::abs(pairs->pairs[row].share); }});
    table->defaultOrder = {{table->columnIndex("status"), true},
                           {static_cast<int>(table->columns.size()) - 1, true}};
    addLevels(*table,
              {table->column(table->columnIndex("metric")).text,
               [caseOf = access.caseOf](Row row) { return caseOf(row).family; }},
              [caseOf = access.caseOf,
               severalGpus = pairs->logs[kLeft]->distinct(&Case::device).size() > 1](Row row) {
                  const Case& own = caseOf(row);
                  return joinParts({own.mode, own.curve(), own.size(), severalGpus ? own.device : QString()});
              });
    if (!table->groupings.empty()) {
        // Metrics keep their order, and start open.
        table->groupings.front().sortsByKey = std::ranges::any_of(pairs->pairs, [&](const CasePair& each) {
            return each.metric->name != pairs->pairs.front().metric->name;
        });
    }
    return table;
}

} // namespace ks
