#pragma once

#include "app/commands/call.h"
#include "models/runs/analysis/comparison.h"

namespace ks {

/// Loads the call's two runs, compares them and prints the warnings. Throws Error or WrongCall.
std::shared_ptr<const RunComparison> comparisonOf(const Call& call);

/// How --fail-on-regression exits. A gate that could compare nothing must not pass, and says so.
ExitStatus regressionStatus(bool hasRegressed, bool hasCompared);

} // namespace ks
