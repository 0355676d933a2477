#pragma once

#include "app/commands/common_options.h"
#include "models/logs/open_log.h"
#include "models/runs/analysis/comparison.h"

namespace ks {

/// Reads two runs, compares them and prints the warnings. Throws Error or WrongCall.
std::shared_ptr<const RunComparison> comparisonOf(const std::vector<Log>& logs, const CommonOptions& common,
                                                  const SideOptions& sides, bool isGate);

/// How --fail-on-regression exits. A gate that could compare nothing must not pass, and says so.
ExitStatus regressionStatus(bool hasRegressed, bool hasCompared);

} // namespace ks
