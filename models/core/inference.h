#pragma once

#include "models/core/numbers.h"

#include <span>
#include <stop_token>

namespace ks {

/// A value and its 95% interval.
struct Estimate {
    double value = kMissing;
    double low = kMissing;
    double high = kMissing;

    /// +1 if the whole interval is above `neutral`, -1 if below, else 0.
    int directionFrom(double neutral) const {
        return static_cast<int>(low > neutral) - static_cast<int>(high < neutral);
    }
};

/// The mean, with a seeded percentile bootstrap. One value has no interval. Throws Cancelled.
Estimate bootstrapMean(std::span<const double> values, const std::stop_token& stop = {});

/// The exact two-sided sign test; 1 for no wins on either side.
double signTest(int winsOfOne, int winsOfOther);

} // namespace ks
