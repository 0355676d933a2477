#pragma once

#include "models/dashboard/conclusion.h"
#include "models/rerun/profile/profile.h"

namespace ks {

/// What bounds the kernel, and its worst other fault if it has one. Its finding is empty if nothing follows.
Conclusion explain(const Profile& profile);
/// What an edit changed, by the few figures that moved most.
Conclusion explainChange(const Profile& before, const Profile& after);

/// What a warp waits for, from the name that Nsight Compute gives that.
QString stallTitle(const std::string& reason);
QString occupancyLimitTitle(const std::string& limit);

} // namespace ks
