#pragma once

#include "models/dashboard/conclusion.h"
#include "models/runs/analysis/comparison.h"

namespace ks {

/// Fewer tasks than this all point one way by chance more than one time in twenty, however narrow
/// their bootstrap interval.
inline constexpr int kFewestTasks = 6;

Conclusion correctnessConclusion(const RunComparison& comparison);
Conclusion speedConclusion(const RunComparison& comparison);

} // namespace ks
