#include "models/core/statistics.h"

#include "models/core/numbers.h"

#include <algorithm>
#include <numeric>

namespace ks {
namespace {

double nthSmallest(std::span<double> values, std::size_t rank) {
    std::ranges::nth_element(values, values.begin() + static_cast<std::ptrdiff_t>(rank));
    return values[rank];
}

} // namespace

double mean(std::span<const double> values) {
    // The wider type keeps a sum of huge values finite.
    const long double sum = std::accumulate(values.begin(), values.end(), 0.0L);
    return values.empty() ? kMissing : static_cast<double>(sum / static_cast<long double>(values.size()));
}

double geometricMean(std::span<const double> values) {
    double sum = 0;
    for (const double value : values) {
        sum += std::log2(value);
    }
    return std::exp2(shareOf(sum, values.size()));
}

double median(std::span<double> values) {
    if (values.size() % 2 == 1 || values.empty()) {
        return quantile(values, 0.5);
    }
    return std::midpoint(nthSmallest(values, values.size() / 2 - 1), nthSmallest(values, values.size() / 2));
}

double quantile(std::span<double> values, double q) {
    if (values.empty()) {
        return kMissing;
    }
    if (q >= 1) {
        return std::ranges::max(values);
    }
    return nthSmallest(values, std::min(static_cast<std::size_t>(q * static_cast<double>(values.size())),
                                        values.size() - 1));
}

} // namespace ks
