#include "models/benchmarks/analysis/measurement_table.h"

#include "models/benchmarks/analysis/case_columns.h"
#include "models/benchmarks/analysis/units.h"
#include "models/core/error.h"
#include "models/core/format.h"
#include "models/core/translate.h"
#include "models/table/filter.h"

#include <algorithm>

namespace ks {
namespace {

using Kind = BenchmarkLog::Kind;

Column valueColumn(const BenchmarkPointer& log) {
    return {.key = "value",
            .title = Text::tr("Value"),
            .widthInDigits = 14,
            .number = [log](Row row) { return log->measurements[row].value; },
            .cell =
                [log](const Place& place) {
                    if (place.isGroup()) {
                        return Cell{Text::tr("%Ln value(s)", nullptr, static_cast<int>(place.rows.size())),
                                    Cell::Tone::Muted};
                    }
                    const Measurement& own = log->measurements[place.row];
                    return Cell{formatValue(own.value, log->metricOf(own).unit)};
                },
            .alignsRight = true,
            .note =
                [log](const Place& place) {
                    return place.isGroup() ? QString() : describe(*log, Pooled::of(*log, {&place.row, 1}));
                }};
}

Column spreadColumn(const BenchmarkPointer& log, const QString& title, double Measurement::* end) {
    return {.title = title,
            .help = Text::tr("One end of the spread that the log gives"),
            .widthInDigits = 11,
            .startsHidden = true,
            .number = [log, end](Row row) { return log->measurements[row].*end; },
            .cell =
                [log, end](const Place& place) {
                    const Measurement& own = log->measurements[place.row];
                    return place.isGroup() ? Cell() : Cell{formatValue(own.*end, log->metricOf(own).unit)};
                },
            .alignsRight = true,
            .isAlwaysExported = std::ranges::any_of(log->measurements, isKnown, end)};
}

/// A snapshot's whole name selects it alone, although a release's name contains its commit's.
Column snapshotColumn(const BenchmarkPointer& log) {
    Column column =
        textColumn({.key = "snapshot",
                    .title = Text::tr("Snapshot"),
                    .widthInDigits = 20,
                    .startsHidden = true,
                    .isAlwaysExported = log->snapshots.size() > 1},
                   [log](Row row) { return log->snapshots[log->measurements[row].snapshot].name; });
    column.parseTerm = [log](Comparison comparison, const QString& value) -> RowTest {
        refuseOrder("snapshot", comparison);
        const bool isWhole = std::ranges::count(log->snapshots, value, &Snapshot::name) > 0;
        std::vector<bool> matches;
        for (const Snapshot& snapshot : log->snapshots) {
            matches.push_back(isWhole ? snapshot.name == value
                                      : snapshot.name.contains(value, Qt::CaseInsensitive));
        }
        return [log, matches](Row row) { return matches[log->measurements[row].snapshot]; };
    };
    return column;
}

void addLevelsFor(const BenchmarkPointer& log, const CaseAccess& access, Table& table) {
    const auto part = [&](QString Case::* member) {
        return [caseOf = access.caseOf, member](Row row) { return caseOf(row).*member; };
    };
    const auto size = [caseOf = access.caseOf](Row row) { return caseOf(row).size(); };
    const auto snapshot = table.column(table.columnIndex("snapshot")).text;
    const auto metric = table.column(table.columnIndex("metric")).text;
    switch (log->kind) {
    case Kind::Curves:
        addLevels(table,
                  {part(&Case::family), part(&Case::mode),
                   [caseOf = access.caseOf](Row row) {
                       return joinParts({caseOf(row).config, caseOf(row).device});
                   }},
                  [caseOf = access.caseOf](Row row) {
                      return joinParts({caseOf(row).curve(), caseOf(row).size()});
                  });
        table.columns[static_cast<std::size_t>(table.columnIndex("metric"))].startsHidden = false;
        break;
    case Kind::Results:
    case Kind::Autotuning:
        addLevels(table, {snapshot, part(&Case::family), metric}, [log](Row row) {
            const Measurement& own = log->measurements[row];
            // An autotuning job writes a file of one line.
            return log->kind == Kind::Autotuning
                       ? log->circumstances[own.circumstances].file.section(u'/', -1)
                       : Text::tr("line %1").arg(own.line);
        });
        break;
    case Kind::Training:
        addLevels(table, {snapshot, metric}, [caseOf = access.caseOf](Row row) {
            return orElse(caseOf(row).size(), caseOf(row).family);
        });
        break;
    case Kind::Precision: addLevels(table, {part(&Case::family), size, metric}, part(&Case::provider)); break;
    case Kind::History: break; // The window shows its grid instead.
    }
}

} // namespace

TablePointer makeMeasurementTable(const BenchmarkPointer& log) {
    const CaseAccess access{
        [log](Row row) -> const Case& { return log->caseOf(log->measurements[row]); },
        [log](Row row) -> const Metric& { return log->metricOf(log->measurements[row]); }};
    auto table = std::make_shared<Table>();
    table->rowCount = log->measurements.size();
    table->columns.push_back(nameColumn(access, Text::tr("Case")));
    addCaseColumns(*table, access);
    table->columns.push_back(snapshotColumn(log));
    table->columns.push_back(textColumn(
        {.key = "version", .title = Text::tr("Version"), .startsHidden = true, .matchesWholeText = true},
        [log](Row row) { return log->circumstances[log->measurements[row].circumstances].version; }));
    table->columns.push_back(valueColumn(log));
    table->columns.push_back(spreadColumn(log, Text::tr("Low"), &Measurement::low));
    table->columns.push_back(spreadColumn(log, Text::tr("High"), &Measurement::high));
    if (log->kind == Kind::Training) {
        table->columns.push_back({.key = "step", .number = table->column(table->columnIndex("x")).number});
        // People search a training folder for its trials, since every case has the same name.
        Column& name = table->columns.front();
        name.exportedText = name.text;
        name.text = [own = name.text, trial = table->column(table->columnIndex("snapshot")).text](Row row) {
            return trial(row) + u' ' + own(row);
        };
    }
    addLevelsFor(log, access, *table);
    return table;
}

} // namespace ks
