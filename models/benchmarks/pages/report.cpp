#include "models/benchmarks/pages/report.h"

#include "models/core/format.h"
#include "models/core/translate.h"
#include "models/dashboard/html_parts.h"
#include "models/table/filter.h"
#include "models/table/warning_table.h"

namespace ks {

Report benchmarkReport(const BenchmarkTablePointer& benchmarkTable, const QString& filter,
                       const ReportOptions& options) {
    const Rows rows = Filter(*benchmarkTable, filter).apply(options.stop);
    const auto dashboardOf = [&](const BenchmarkTable::MakeDashboard& make) {
        return dashboardHtml(benchmarkTable->dashboard(make, filter, rows, {}, options.stop));
    };
    const auto report = [&](double share) {
        if (options.onProgress) {
            options.onProgress(share);
        }
    };
    QString html =
        pageStart(orElse(options.title, benchmarkTable->title()), benchmarkTable->provenance(filter)) +
        textElement("h2", benchmarkTable->overviewTitle) + dashboardOf(benchmarkTable->makeOverview);
    report(1.0 / 3);
    QString tables = tableHtml({{}, benchmarkTable->rowsTitle, {}, benchmarkTable}, rows);
    for (const BenchmarkPointer& log : benchmarkTable->logs) {
        if (!log->warnings.empty()) {
            tables += tableHtml({{},
                                 Text::tr("Warnings"),
                                 Text::tr("From reading %1").arg(log->title),
                                 warningTable(log->warnings, log->path)});
        }
    }
    html += element("div", tables, "tables");
    report(2.0 / 3);
    if (benchmarkTable->makeAppendix && !rows.empty()) {
        html += textElement("h2", benchmarkTable->detailTitle) + dashboardOf(benchmarkTable->makeAppendix);
    }
    return {(html + pageEnd()).toUtf8()};
}

} // namespace ks
