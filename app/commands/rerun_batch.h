#pragma once

#include "gpu/protocol/result.h"
#include "models/rerun/subject.h"

namespace ks {

/// Re-runs `count` kernels, shows progress, and stores each result as it comes. Throws Error if the
/// machine lacks what all of them need, or if none can be run.
void rerunEach(std::size_t count, const RerunSettings& settings,
               const std::function<RerunSubject(std::size_t)>& subjectAt,
               const std::function<void(std::size_t, const RerunSubject&, const RerunResult&)>& onResult);

} // namespace ks
