#pragma once

#include "app/commands/call.h"
#include "models/analysis/comparison.h"

namespace ks {

/// Loads the call's two runs, compares them and prints the warnings. Throws Error or WrongCall.
std::shared_ptr<const RunComparison> comparisonOf(const Call& call);

} // namespace ks
