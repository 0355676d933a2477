#include "app/commands/benchmarks/selection.h"

#include "app/commands/filtering.h"
#include "models/benchmarks/analysis/measurement_table.h"
#include "models/core/format.h"
#include "models/core/translate.h"

namespace ks {

BenchmarkSides readBothSides(const std::vector<Log>& opened, const CommonOptions& common,
                             const SideOptions& sides) {
    BothSides<BenchmarkPointer> logs{readBenchmark(benchmarkIn(opened[kLeft]))};
    logs[kRight] = common.paths.first() == common.paths.last() ? logs[kLeft]
                                                               : readBenchmark(benchmarkIn(opened[kRight]));
    BenchmarkOptions options = common.benchmark;
    for (const std::size_t side : kSides) {
        options.sideFilters[side] = sides.forSide(common, side).filter;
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
