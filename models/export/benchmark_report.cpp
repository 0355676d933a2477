#include "models/export/benchmark_report.h"

#include "models/analysis/warning_table.h"
#include "models/base/format.h"
#include "models/base/translate.h"
#include "models/export/html_parts.h"
#include "models/table/filter.h"

namespace ks {

Report benchmarkReport(const PresentationPointer& presentation, const QString& filter,
                       const ReportOptions& options) {
    const Rows rows = Filter(*presentation, filter).apply(options.stop);
    const auto boardOf = [&](const Presentation::MakeBoard& make) {
        return boardHtml(presentation->board(make, filter, rows, {}, options.stop));
    };
    const auto report = [&](double share) {
        if (options.onProgress) {
            options.onProgress(share);
        }
    };
    QString html = pageStart(orElse(options.title, presentation->title()), presentation->provenance(filter)) +
                   textElement("h2", presentation->overviewTitle) + boardOf(presentation->makeOverview);
    report(1.0 / 3);
    QString tables = tableHtml({{}, presentation->rowsTitle, {}, presentation}, rows);
    for (const BenchmarkPointer& log : presentation->logs) {
        if (!log->warnings.empty()) {
            tables += tableHtml({{},
                                 Text::tr("Warnings"),
                                 Text::tr("From reading %1").arg(log->title),
                                 warningTable(log->warnings, log->path)});
        }
    }
    html += element("div", tables, "tables");
    report(2.0 / 3);
    if (presentation->makeAppendix && !rows.empty()) {
        html += textElement("h2", presentation->detailTitle) + boardOf(presentation->makeAppendix);
    }
    return {(html + pageEnd()).toUtf8()};
}

} // namespace ks
