#include "models/runs/analysis/histogram.h"

#include <QByteArray>

#include <algorithm>

namespace ks {

SpeedupHistogram speedupHistogram(Episodes episodes) {
    // One absurd value must not squeeze all the others into a single bin.
    constexpr double kPowerLimit = 10;

    double lowest = kMissing;
    double highest = kMissing;
    double timed = 0;
    for (const Episode* episode : episodes) {
        lowest = std::fmin(lowest, episode->bestSpeedup);
        highest = std::fmax(highest, episode->bestSpeedup);
        timed += isKnown(episode->bestSpeedup) ? 1 : 0;
    }
    SpeedupHistogram histogram;
    if (!isKnown(lowest)) {
        return histogram;
    }
    histogram.lowestPower = static_cast<int>(std::clamp(std::floor(std::log2(lowest)), -kPowerLimit, -1.0));
    const int doublings = static_cast<int>(std::clamp(std::floor(std::log2(highest)) + 1, 1.0, kPowerLimit)) -
                          histogram.lowestPower;
    const int binsWanted = std::clamp(static_cast<int>(4 * std::sqrt(timed)), 12, 40);
    histogram.binsPerDoubling = std::clamp(binsWanted / doublings, 1, 8);

    const auto edge = [&](int index) {
        const double exact = std::exp2(histogram.lowestPower + shareOf(index, histogram.binsPerDoubling));
        return index % histogram.binsPerDoubling == 0 ? exact : QByteArray::number(exact, 'g', 3).toDouble();
    };
    for (int index = 0; index < doublings * histogram.binsPerDoubling; ++index) {
        histogram.bins.push_back({edge(index), edge(index + 1)});
    }
    if (lowest < histogram.bins.front().from) {
        histogram.bins.front().from = 0;
    }
    if (highest >= histogram.bins.back().to) {
        histogram.bins.back().to = HUGE_VAL;
    }
    return histogram.recounted(episodes);
}

SpeedupHistogram SpeedupHistogram::recounted(Episodes episodes) const {
    SpeedupHistogram histogram = *this;
    for (Bin& bin : histogram.bins) {
        bin.count = 0;
    }
    for (const Episode* episode : episodes) {
        if (isKnown(episode->bestSpeedup)) {
            const double best = episode->bestSpeedup == 1 ? std::nextafter(1.0, 0.0) : episode->bestSpeedup;
            ++std::ranges::upper_bound(histogram.bins, best, {}, &Bin::to)->count;
        }
    }
    return histogram;
}

} // namespace ks
