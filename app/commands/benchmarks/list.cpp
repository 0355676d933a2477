#include "app/commands/benchmarks/case_json.h"
#include "app/commands/benchmarks/printing.h"
#include "app/commands/benchmarks/selection.h"
#include "app/commands/filtering.h"
#include "models/benchmarks/analysis/measurement_table.h"
#include "models/table/table_export.h"

namespace ks {
namespace {

Json rowJson(const BenchmarkLog& log, const Measurement& measurement) {
    const Circumstances& circumstances = log.circumstances[measurement.circumstances];
    Json json = caseJson(log.caseOf(measurement), log.metricOf(measurement));
    json["value"] = measurement.value;
    json["low"] = measurement.low;
    json["high"] = measurement.high;
    json["snapshot"] = jsonText(log.snapshots[measurement.snapshot].name);
    json["version"] = jsonText(circumstances.version);
    json["time"] = jsonText(circumstances.time);
    json["command"] = jsonText(circumstances.command);
    json["line"] = measurement.line;
    return json;
}

QString readableOf(const TablePointer& table, const Rows& rows) {
    // Without groups, which would reorder the rows.
    auto flat = std::make_shared<Table>(*table);
    flat->groupings.clear();
    TableSnapshot snapshot = TableSnapshot::of(flat, rows);
    snapshot.columns.clear();
    for (int index = 0; index < std::ssize(flat->columns); ++index) {
        Column& column = flat->columns[static_cast<std::size_t>(index)];
        if (std::exchange(column.isAlwaysExported, false) ? !column.key.isEmpty()
                                                          : column.cell && !column.startsHidden) {
            snapshot.columns.push_back(index);
        }
    }
    return snapshot.cells(false).toAligned();
}

} // namespace

std::string benchmarkList(const BenchmarkPointer& log, const CommonOptions& common, bool isCsv) {
    const TablePointer table = makeMeasurementTable(log);
    const Rows rows = rowsPassing(*table, common.filter);
    if (isCsv) {
        const BenchmarkLog blank{.metrics = {{}}, .cases = {{}}, .snapshots = {{}}, .circumstances = {{}}};
        return csvOfJson(rowJson(blank, {}), rows.size(),
                         [&](std::size_t index) { return rowJson(*log, log->measurements[rows[index]]); });
    }
    if (!common.json) {
        return readableOf(table, rows).toStdString();
    }
    // A row at a time, since a history's million would take gigabytes as one value.
    std::string text = "[";
    for (const Row row : rows) {
        text += (text.size() > 1 ? ",\n  " : "\n  ") +
                rowJson(*log, log->measurements[row]).dump(-1, ' ', false, Json::error_handler_t::replace);
    }
    return text + "\n]\n";
}

} // namespace ks
