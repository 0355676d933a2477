#pragma once

#include "models/analysis/task_join.h"
#include "models/base/provenance.h"

namespace ks {

/// The tasks that the rule added or left out.
QStringList ruleEffects(const Counted& counted);

/// Each run with its filter, the rule, and the reasons to doubt each run by itself.
Provenance provenanceOf(std::span<const Counted> runs);

/// The ways in which runs were not measured alike: GPU, baseline, problems, timing, turns and samples.
QStringList mismatches(std::span<const Counted> runs, const std::vector<JoinedTask>& tasks);

/// Whether both are known to have been timed on one kind of GPU.
bool shareOneGpu(const RunInfo& a, const RunInfo& b);

} // namespace ks
