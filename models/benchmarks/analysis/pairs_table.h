#pragma once

#include "models/benchmarks/analysis/pairing.h"

namespace ks {

/// A row for each pair and each unmatched case, under its name, the largest regressions first.
TablePointer makePairsTable(const std::shared_ptr<const BenchmarkPairs>& pairs);

/// Both sides and the conclusion, a line each.
QString describe(const BenchmarkPairs& pairs, const CasePair& pair);

} // namespace ks
