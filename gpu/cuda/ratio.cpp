#include "gpu/cuda/ratio.h"

#include <algorithm>
#include <random>
#include <stdexcept>
#include <vector>

namespace ks {
namespace {

double medianReordering(std::vector<double>& values) {
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return values.size() % 2 == 1 ? *middle : (*middle + *std::max_element(values.begin(), middle)) / 2;
}

} // namespace

CoreInterval ratioOfMedians(std::span<const double> numerators, std::span<const double> denominators) {
    constexpr std::size_t kResamples = 2'000;
    constexpr std::size_t kTail = kResamples / 40;
    if (numerators.empty() || numerators.size() != denominators.size()) {
        throw std::invalid_argument("a ratio needs pairs of samples");
    }
    std::vector<double> above(numerators.begin(), numerators.end());
    std::vector<double> below(denominators.begin(), denominators.end());
    const double value = medianReordering(above) / medianReordering(below);

    std::mt19937_64 random(1); // NOLINT(bugprone-random-generator-seed): it must repeat
    std::vector<double> ratios(kResamples);
    for (double& ratio : ratios) {
        for (std::size_t index = 0; index < above.size(); ++index) {
            const std::size_t pair = random() % above.size();
            above[index] = numerators[pair];
            below[index] = denominators[pair];
        }
        ratio = medianReordering(above) / medianReordering(below);
    }
    std::ranges::sort(ratios);
    return {value, ratios[kTail], ratios[kResamples - 1 - kTail]};
}

} // namespace ks
