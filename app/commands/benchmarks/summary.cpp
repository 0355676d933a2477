#include "app/commands/benchmarks/printing.h"
#include "app/commands/benchmarks/selection.h"
#include "app/commands/benchmarks/summary_json.h"
#include "app/commands/dashboard_text.h"
#include "app/commands/filtering.h"
#include "models/benchmarks/analysis/measurement_table.h"
#include "models/benchmarks/analysis/standings.h"
#include "models/benchmarks/pages/benchmark_table.h"
#include "models/benchmarks/pages/kinds.h"
#include "models/benchmarks/pages/parts.h"
#include "models/core/markup.h"

#include <QSet>

namespace ks {
namespace {

/// Of the series whose newest case is among `rows`, through all snapshots; and of one library's providers.
std::shared_ptr<const HistoryGrid> gridOf(const BenchmarkPointer& log, const Rows& rows,
                                          BenchmarkOptions options) {
    const auto index = std::make_shared<const HistoryIndex>(log);
    QSet<std::pair<Index, Index>> wanted;
    for (const Row row : rows) {
        wanted.insert({log->measurements[row].caseIndex, log->measurements[row].metric});
    }
    QStringList providers;
    for (const auto& [caseIndex, metric] : wanted) {
        providers << log->cases[caseIndex].provider;
    }
    providers.removeDuplicates();
    providers.sort();
    options.last = 0;
    return std::make_shared<const HistoryGrid>(
        index, options, [&, provider = usualProvider(providers)](const HistorySeries& series) {
            return wanted.contains({series.entries.back().caseIndex, series.metric}) &&
                   areRelated(index->newestCase(series).provider, provider);
        });
}

} // namespace

std::string benchmarkSummary(const BenchmarkPointer& log, const CommonOptions& common) {
    checkOptions(*log, common.benchmark);
    const Rows rows = rowsPassing(*makeMeasurementTable(log), common.filter);
    const auto grid =
        log->kind == BenchmarkLog::Kind::History ? gridOf(log, rows, common.benchmark) : nullptr;
    if (common.json) {
        return dump(benchmarkSummaryJson(*log, rows, common.benchmark, grid.get()));
    }
    Dashboard dashboard = grid ? regressionsDashboard(grid, allRows(grid->lines().size()))
                               : benchmarkTableOf({{log}}, common.benchmark)->makeOverview(rows, {}, {});
    Dashboard::TitledTable metrics = metricsTable(*log, countedResults(*log, rows, common.benchmark));
    std::erase_if(dashboard.tables,
                  [&](const Dashboard::TitledTable& each) { return each.name == metrics.name; });
    dashboard.tables.insert(dashboard.tables.begin(), std::move(metrics));
    return (withoutControls(joinParts({log->title, log->formatTitle, log->host})) + "\n\n" +
            dashboardText(dashboard))
        .toStdString();
}

} // namespace ks
