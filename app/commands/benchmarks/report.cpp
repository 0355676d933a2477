#include "models/benchmarks/pages/report.h"

#include "app/commands/benchmarks/printing.h"
#include "app/commands/benchmarks/selection.h"
#include "app/commands/filtering.h"

namespace ks {

QByteArray benchmarkPage(const std::vector<Log>& logs, const CommonOptions& common, const SideOptions& sides,
                         const QString& title) {
    if (common.paths.size() == 2) {
        const auto [both, options] = readBothSides(logs, common, sides);
        return benchmarkReport(benchmarkTableOf({{both[kLeft]}, {both[kRight]}}, options), {}, {title}).html;
    }
    const BenchmarkPointer log = readBenchmark(benchmarkIn(logs.front()));
    checkOptions(*log, common.benchmark);
    const BenchmarkTablePointer shown =
        benchmarkTableOf({LoadedBenchmark::of(log)}, withChoicesOf(common.filter, common.benchmark));
    parsedFilter(*shown, common.filter);
    return benchmarkReport(shown, common.filter, {title}).html;
}

} // namespace ks
