#pragma once

#include "models/dashboard/dashboard.h"

namespace ks {

/// Its conclusions, tiles and tables, for a terminal.
QString dashboardText(const Dashboard& dashboard);
QString tableText(const Dashboard::TitledTable& table, const Rows& rows);

} // namespace ks
