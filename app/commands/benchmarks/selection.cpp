#include "app/commands/benchmarks/selection.h"

#include "app/commands/benchmarks/benchmark_commands.h"
#include "app/commands/console.h"
#include "app/commands/filtering.h"
#include "models/benchmarks/analysis/measurement_table.h"
#include "models/core/format.h"
#include "models/core/translate.h"
#include "models/logs/registry.h"

namespace ks {

bool isAboutBenchmarks(const Call& call) {
    const bool isFirst = holdsBenchmark(call.paths.first(), call.load.mappingPath);
    if (call.paths.size() > 1 && holdsBenchmark(call.paths.last(), call.load.mappingPath) != isFirst) {
        throw Error(Text::tr("%1 is a benchmark log and %2 is a run, so they cannot be compared.")
                        .arg(call.paths.at(isFirst ? 0 : 1), call.paths.at(isFirst ? 1 : 0)));
    }
    if (isFirst && (call.scoring != Scoring() || !call.load.baselinePath.isEmpty() ||
                    call.load.level != kNone || call.sideBaselines != BothSides<QString>())) {
        printWarning(Text::tr("Rules, baselines and levels are for runs, and do not apply here."));
    } else if (!isFirst && call.benchmark != BenchmarkOptions()) {
        printWarning(Text::tr("The options for benchmark logs do not apply to a run."));
    }
    return isFirst;
}

BenchmarkPointer loadBenchmarkOf(const QString& path) {
    BenchmarkPointer log;
    {
        ProgressLine progress(Text::tr("Reading…"));
        log = loadBenchmark({path},
                            {.onProgress = [&](const RunPointer&, double share) { progress.show(share); }});
    }
    printWarnings(log->warnings);
    return log;
}

std::pair<BothSides<BenchmarkPointer>, BenchmarkOptions> loadBothSides(const Call& call) {
    BothSides<BenchmarkPointer> logs{loadBenchmarkOf(call.paths.first())};
    logs[kRight] = call.paths.first() == call.paths.last() ? logs[kLeft] : loadBenchmarkOf(call.paths.last());
    BenchmarkOptions options = call.benchmark;
    for (const std::size_t side : kSides) {
        options.sideFilters[side] = call.forSide(side).filter;
        parsedFilter(*makeMeasurementTable(logs[side]), options.sideFilters[side]);
    }
    return {logs, options};
}

void checkOptions(const BenchmarkLog& log, const BenchmarkOptions& options) {
    const QStringList providers = log.distinct(&Case::provider);
    if (!options.over.isEmpty() && !providers.contains(options.over, Qt::CaseInsensitive)) {
        throw WrongCall(Text::tr("%1 has no provider \"%2\". Its providers: %3.")
                            .arg(log.path, options.over, orElse(providers.join(", "), Text::tr("none"))));
    }
    if (!options.reference.isEmpty() && log.kind != BenchmarkLog::Kind::History) {
        throw WrongCall(Text::tr("--against needs a history folder."));
    }
}

} // namespace ks
