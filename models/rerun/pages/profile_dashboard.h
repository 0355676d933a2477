#pragma once

#include "models/dashboard/dashboard.h"
#include "models/rerun/profile/profile.h"

namespace ks {

/// Of one profile, or of two to compare: the earlier, then the later.
Dashboard profileDashboard(const std::vector<Profile>& profiles);

} // namespace ks
