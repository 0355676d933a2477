#include "models/core/statistics.h"

#include "models/core/numbers.h"

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

namespace ks {
namespace {

double select(std::span<double> values, std::size_t rank) {
    std::ranges::nth_element(values, values.begin() + static_cast<std::ptrdiff_t>(rank));
    return values[rank];
}

/// On many values, most of nth_element's time goes to mispredicted branches. So a sample brackets the answer,
/// and one pass without branches leaves it the few values within.
double nthSmallest(std::span<double> values, std::size_t rank) {
    constexpr std::size_t kSampled = 1'024;
    constexpr std::size_t kMargin = 48; // Three standard deviations of a rank in the sample.
    if (values.size() < 8 * kSampled) {
        return select(values, rank);
    }
    std::vector<double> sample(kSampled);
    for (std::size_t index = 0; index < kSampled; ++index) {
        sample[index] = values[index * values.size() / kSampled];
    }
    const std::size_t place = rank * kSampled / values.size();
    const double low = place < kMargin ? -HUGE_VAL : select(sample, place - kMargin);
    const double high = place + kMargin >= kSampled ? HUGE_VAL : select(sample, place + kMargin);
    std::size_t below = 0;
    std::size_t within = 0;
    for (double& value : values) {
        const double own = value;
        below += static_cast<std::size_t>(own < low);
        value = std::exchange(values[within], own);
        within += static_cast<std::size_t>(own >= low) & static_cast<std::size_t>(own <= high);
    }
    return rank >= below && rank < below + within ? select(values.first(within), rank - below)
                                                  : select(values, rank);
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
