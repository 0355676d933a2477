#include "models/core/inference.h"

#include "models/core/error.h"
#include "models/core/statistics.h"

#include <algorithm>
#include <numbers>
#include <vector>

namespace ks {
namespace {

/// SplitMix64. The standard distributions differ between libraries, and intervals must not.
std::uint64_t nextRandom(std::uint64_t& state) {
    std::uint64_t mixed = state += 0x9e3779b97f4a7c15U;
    mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9U;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
    return mixed ^ (mixed >> 31U);
}

double resampledMean(std::span<const double> values, std::uint64_t& state) {
    const std::uint64_t count = values.size();
    double sum = 0;
    // Each random number picks twice.
    for (std::uint64_t drawn = 0; drawn < count; drawn += 2) {
        const std::uint64_t bits = nextRandom(state);
        const double second = drawn + 1 < count ? values[((bits & 0xffffffffU) * count) >> 32U] : 0;
        sum += values[((bits >> 32U) * count) >> 32U] + second;
    }
    return sum / static_cast<double>(count);
}

/// Rounding in a sum must not lift an interval off zero.
double withoutDust(double value) {
    return std::abs(value) < 1e-12 ? 0 : value;
}

} // namespace

Estimate bootstrapMean(std::span<const double> values, const std::stop_token& stop) {
    constexpr std::size_t kMostDraws = 5'000'000;
    constexpr std::size_t kFewestResamples = 500;
    constexpr std::size_t kMostResamples = 10'000;
    Estimate estimate{withoutDust(mean(values))};
    if (values.size() < 2) {
        return estimate;
    }
    std::uint64_t state = 1;
    std::vector<double> means(std::clamp(kMostDraws / values.size(), kFewestResamples, kMostResamples));
    for (double& each : means) {
        throwIfCancelled(stop);
        each = resampledMean(values, state);
    }
    std::ranges::sort(means);
    // The same distance from both ends, so that swapping the sides mirrors the interval.
    const std::size_t tail = means.size() / 40;
    estimate.low = withoutDust(means[tail]);
    estimate.high = withoutDust(means[means.size() - 1 - tail]);
    return estimate;
}

double signTest(int winsOfOne, int winsOfOther) {
    const int trials = winsOfOne + winsOfOther;
    // In logarithms, since 2 to the power of the trials overflows.
    long double logTerm = -trials * std::numbers::ln2_v<long double>;
    long double tail = 0;
    for (int wins = 0; wins <= std::min(winsOfOne, winsOfOther); ++wins) {
        tail += std::exp(logTerm);
        logTerm += std::log(static_cast<long double>(trials - wins) / (wins + 1));
    }
    return std::min(1.0, static_cast<double>(2 * tail));
}

} // namespace ks
