#pragma once

#include "models/runs/analysis/comparison.h"

namespace ks {

/// The reasons why B must not pass for A, a sentence each. docs/comparing.md lists them.
QStringList regressionsOf(const RunComparison& comparison);

} // namespace ks
