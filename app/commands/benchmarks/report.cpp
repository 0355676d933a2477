#include "models/benchmarks/pages/report.h"

#include "app/commands/benchmarks/benchmark_commands.h"
#include "app/commands/benchmarks/selection.h"
#include "app/commands/filtering.h"

namespace ks {

QByteArray benchmarkPage(const Call& call) {
    if (call.paths.size() == 2) {
        const auto [logs, options] = loadBothSides(call);
        return benchmarkReport(benchmarkTableOf({{logs[kLeft]}, {logs[kRight]}}, options), {}, {call.title})
            .html;
    }
    const BenchmarkPointer log = loadBenchmarkOf(call.paths.first());
    checkOptions(*log, call.benchmark);
    const BenchmarkTablePointer shown =
        benchmarkTableOf({LoadedBenchmark::of(log)}, withChoicesOf(call.filter, call.benchmark));
    parsedFilter(*shown, call.filter);
    return benchmarkReport(shown, call.filter, {call.title}).html;
}

} // namespace ks
