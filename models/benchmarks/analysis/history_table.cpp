#include "models/benchmarks/analysis/history_table.h"

#include "models/benchmarks/analysis/case_columns.h"
#include "models/benchmarks/analysis/units.h"
#include "models/core/format.h"
#include "models/core/translate.h"

#include <QSet>

namespace ks {
namespace {

using GridPointer = std::shared_ptr<const HistoryGrid>;
using Status = HistoryCell::Status;

constexpr int kCellDigits = 15;

QString standingOf(const HistoryGrid& grid, const HistoryLine& line, const HistoryCell& cell) {
    if (!line.reference.exists()) {
        return Text::tr("The reference has no such measurement.");
    }
    const Case& reference = grid.log().caseOf(*line.reference.first);
    const QString& name = grid.snapshot(line.referenceSnapshot).name;
    switch (cell.status) {
    case Status::OtherGpu:
        return Text::tr("Not compared: the reference %1 ran on %2.").arg(name, reference.device);
    case Status::OtherConfig:
        return Text::tr("Not compared: the reference %1 has the config %2.").arg(name, reference.config);
    case Status::Compared:
        return Text::tr("%1 against %2: %3.").arg(formatChange(cell.share), name, changeTitle(cell.change));
    default: return Text::tr("This is the reference.");
    }
}

Cell cellOf(const HistoryGrid& grid, const HistoryLine& line, int snapshot) {
    const HistoryCell own = grid.cell(line, snapshot);
    if (own.status == Status::NotMeasured) {
        return {QStringLiteral("–"), Cell::Tone::Muted};
    }
    if (own.status == Status::Failed) {
        return {Text::tr("no value"), Cell::Tone::Bad};
    }
    Cell cell{formatNumber(own.pooled.value)};
    if (own.status == Status::OtherGpu || own.status == Status::OtherConfig) {
        cell.text =
            (own.status == Status::OtherGpu ? Text::tr("≠ GPU") : Text::tr("≠ config")) + "  " + cell.text;
        cell.tone = Cell::Tone::Muted;
    } else if (own.status == Status::IsReference) {
        cell.tone = Cell::Tone::Strong;
    } else if (own.is(Change::Worse) || own.is(Change::Better)) {
        cell.text = formatChange(own.share) + "  " + cell.text;
        cell.tone = own.change == Change::Worse ? Cell::Tone::Bad : Cell::Tone::Good;
        cell.isFilled = true;
    }
    return cell;
}

Column columnOfSnapshot(const GridPointer& grid, int index) {
    const Snapshot& snapshot = grid->snapshot(index);
    QString help;
    if (snapshot.isUnlisted) {
        help = Text::tr("%1 is not in commits.txt, so it is placed by its timestamps.").arg(snapshot.name);
    }
    return {
        .title = snapshot.isUnlisted ? snapshot.name + u'*' : snapshot.name,
        .help = help,
        .widthInDigits = kCellDigits,
        .number = [grid, index](Row row) { return grid->cell(grid->lines()[row], index).pooled.value; },
        .cell = [grid, index](const Place& place) { return cellOf(*grid, grid->lines()[place.row], index); },
        .alignsRight = true,
        .note =
            [grid, index](const Place& place) {
                const HistoryLine& line = grid->lines()[place.row];
                const HistoryCell cell = grid->cell(line, index);
                return cell.pooled.exists() ? describe(*grid, line, cell)
                                            : Text::tr("Not measured in this snapshot");
            }};
}

Column referenceColumn(const GridPointer& grid) {
    const bool isGolden = grid->options().reference == BenchmarkOptions::kGolden;
    return {.title = isGolden ? Text::tr("Golden") : Text::tr("Reference", "a snapshot"),
            .widthInDigits = 11,
            .number = [grid](Row row) { return grid->lines()[row].reference.value; },
            .cell =
                [grid](const Place& place) {
                    const Pooled& own = grid->lines()[place.row].reference;
                    return own.exists() ? Cell{formatNumber(own.value), Cell::Tone::Strong}
                                        : Cell{Text::tr("none"), Cell::Tone::Muted};
                },
            .alignsRight = true,
            .note =
                [grid](const Place& place) {
                    const HistoryLine& line = grid->lines()[place.row];
                    return line.reference.exists() ? grid->snapshot(line.referenceSnapshot).name + u'\n' +
                                                         describe(grid->log(), line.reference)
                                                   : standingOf(*grid, line, {});
                }};
}

/// The settings, and the GPU, that tell a line from the others of its kernel and x.
QString distinguishingSettings(const HistoryGrid& grid, const HistoryLine& line) {
    QSet<QString> others;
    bool hasOtherGpu = false;
    for (const HistoryLine& other : grid.lines()) {
        if (other.kernel == line.kernel && other.own->xName == line.own->xName) {
            others.insert(other.own->config);
            hasOtherGpu = hasOtherGpu || other.own->device != line.own->device;
        }
    }
    QStringList settings = line.own->config.split(", ");
    settings.removeIf([&](const QString& each) {
        return std::ranges::all_of(others,
                                   [&](const QString& config) { return config.split(", ").contains(each); });
    });
    return joinParts({settings.join(", "), hasOtherGpu ? line.own->device : QString()});
}

void addNewestColumns(const GridPointer& grid, Table& table) {
    const auto newest = [grid](Row row) { return grid->cell(grid->lines()[row], grid->lines()[row].newest); };
    table.columns.push_back(choiceColumn({.key = "status",
                                          .title = Text::tr("Status"),
                                          .help = Text::tr("Of the newest value, against the reference"),
                                          .widthInDigits = 14,
                                          .startsHidden = true,
                                          .isAlwaysExported = true},
                                         {"regressed", "improved", "changed", "within_spread", "same",
                                          "reference", "other_gpu", "other_config", "no_reference", "failed"},
                                         [newest](Row row) { return newest(row).key(); }));
    table.columns.push_back(
        {.key = "change",
         .title = Text::tr("Change"),
         .help = Text::tr("Of the newest value, against the reference"),
         .startsHidden = true,
         .number = [newest](Row row) { return newest(row).share; },
         .cell = [newest](const Place& place) { return Cell{formatChange(newest(place.row).share)}; },
         .alignsRight = true});
}

} // namespace

QString describe(const HistoryGrid& grid, const HistoryLine& line, const HistoryCell& cell) {
    return standingOf(grid, line, cell) + u'\n' + describe(grid.log(), cell.pooled);
}

TablePointer makeHistoryTable(const GridPointer& grid) {
    const CaseAccess access{
        [grid](Row row) -> const Case& { return *grid->lines()[row].own; },
        [grid](Row row) -> const Metric& { return grid->log().metrics[grid->lines()[row].series->metric]; }};
    auto table = std::make_shared<Table>();
    table->rowCount = grid->lines().size();
    table->groupings.push_back({[grid](Row row) { return grid->lines()[row].kernel; }});

    Column name = nameColumn(access, Text::tr("Kernel"));
    name.widthInDigits = 32;
    name.cell = [grid](const Place& place) {
        const HistoryLine& line = grid->lines()[place.row];
        const Case& own = *line.own;
        const QString settings = place.isGroup() ? QString() : distinguishingSettings(*grid, line);
        if (place.parentGrouping == kNone) {
            return Cell{.text = joinParts({own.name, settings}), .note = own.config};
        }
        return Cell{orElse(settings, own.name), Cell::Tone::Muted, own.config};
    };
    table->columns.push_back(std::move(name));
    addCaseColumns(*table, access);
    Column& size = table->columns[static_cast<std::size_t>(table->columnIndex("x"))];
    size.startsHidden = false;
    size.widthInDigits = 17;
    size.help = Text::tr("A kernel's row shows its smallest size. Expand it for the others.");
    size.cell = [text = size.exportedText](const Place& place) {
        return Cell{text(place.row), Cell::Tone::Muted};
    };
    addNewestColumns(grid, *table);
    table->columns.push_back(referenceColumn(grid));
    for (const int snapshot : grid->columns()) {
        table->columns.push_back(columnOfSnapshot(grid, snapshot));
    }
    return table;
}

} // namespace ks
