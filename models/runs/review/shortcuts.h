#pragma once

#include "models/runs/review/launches.h"

// The hints that depend on the paths through a file, and not on its words alone.
namespace ks {

/// How many places of one kind are followed through their function, which keeps the time linear.
inline constexpr int kMostWalks = 100;

/// Handlers after which PyTorch can do the work of a kernel that failed to build or to run.
Places findFallbacks(const Outline& outline, const Launches& launches);

/// Where a call can answer with something that an earlier one left, without working on it again.
Places findCachedOutputs(const Outline& outline, const Launches& launches, const Outline::Selection& used);

/// Extra streams that the caller may not wait for.
Places findLooseStreams(const Outline& outline);

} // namespace ks
