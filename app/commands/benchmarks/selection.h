#pragma once

#include "app/commands/call.h"
#include "models/benchmarks/model/log.h"

namespace ks {

/// Prints its warnings. Throws Error.
BenchmarkPointer loadBenchmarkOf(const QString& path);
/// The logs of a comparison, and its options with each side's filter. Throws Error or WrongCall.
std::pair<BothSides<BenchmarkPointer>, BenchmarkOptions> loadBothSides(const Call& call);

/// Throws WrongCall for an option that the log cannot serve.
void checkOptions(const BenchmarkLog& log, const BenchmarkOptions& options);

} // namespace ks
