#pragma once

#include "app/commands/opening.h"
#include "models/benchmarks/model/log.h"

namespace ks {

struct BenchmarkSides {
    BothSides<BenchmarkPointer> logs;
    BenchmarkOptions options; ///< With each side's filter.
};

/// Throws Error or WrongCall.
BenchmarkSides readBothSides(const std::vector<Log>& opened, const CommonOptions& common,
                             const SideOptions& sides);

/// Throws WrongCall for an option that the log cannot serve.
void checkOptions(const BenchmarkLog& log, const BenchmarkOptions& options);

} // namespace ks
