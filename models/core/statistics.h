#pragma once

#include <span>

/// Each gives kMissing for no values.
namespace ks {

double mean(std::span<const double> values);
/// Of values above 0.
double geometricMean(std::span<const double> values);
/// Of an even count, the mean of the middle two. Reorders `values`.
double median(std::span<double> values);
/// The value at min(floor(q·n), n−1) in rising order. Reorders `values`.
double quantile(std::span<double> values, double q);

} // namespace ks
