#pragma once

#include "models/runs/analysis/summary.h"

namespace ks {

/// Best speedups in bins of equal width on a log axis. It spans whole doublings on both sides of 1×.
struct SpeedupHistogram {
    struct Bin {
        double from = 0; ///< Included, unless it is 1×, which is no win. Edges have three digits, so a filter
                         ///< can state them exactly.
        double to = 0;
        int count = 0;
    };

    std::vector<Bin> bins; ///< Empty when nothing is timed. The outer two also hold all beyond the axis.
    int lowestPower = 0;   ///< The axis starts at 2 to this power.
    int binsPerDoubling = 1;

    /// The same bins with the counts of other episodes, which must lie within them.
    SpeedupHistogram recounted(Episodes episodes) const;
};

SpeedupHistogram speedupHistogram(Episodes episodes);

} // namespace ks
