#pragma once

#include "models/benchmarks/readers/builder.h"

namespace ks {

/// Adds a CompilerGym results CSV to the builder's last snapshot. Throws Error or Cancelled.
void readResultsFile(const QString& path, BenchmarkBuilder& builder);

/// Its name pairs without case, and with or without "benchmark://".
Case compilerGymCase(const QString& benchmark, const QString& mode = {});

} // namespace ks
