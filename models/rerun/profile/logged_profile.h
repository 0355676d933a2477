#pragma once

#include "models/rerun/profile/profile.h"
#include "models/runs/model/run.h"

namespace ks {

/// From what Nsight Compute printed into the turn's own feedback, or else from its metrics. The printed text
/// comes first, since cutegen's metrics have only the last launch, under the name of the first.
std::optional<Profile> loggedProfile(const RunInfo& info, const Turn& turn, const std::string& feedback);

} // namespace ks
