#pragma once

#include "models/analysis/scoring.h"
#include "models/boards/board.h"

namespace ks {

/// The tiles, charts and tables of one run. Throws Cancelled.
Board overviewBoard(const Counted& counted, const std::stop_token& stop = {});

/// Why a selection has no speedups; empty if it has some.
QString whyNoSpeedups(const Summary& summary);

} // namespace ks
