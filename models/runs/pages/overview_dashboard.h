#pragma once

#include "models/dashboard/dashboard.h"
#include "models/runs/analysis/scoring.h"

namespace ks {

/// The tiles, charts and tables of one run. Throws Cancelled.
Dashboard overviewDashboard(const ScoredRun& scored, const std::stop_token& stop = {});

/// Why a selection has no speedups; empty if it has some.
QString whyNoSpeedups(const Summary& summary);

} // namespace ks
