#include "models/benchmarks/analysis/pooling.h"

#include "models/core/statistics.h"
#include "models/core/translate.h"

#include <algorithm>
#include <numeric>

namespace ks {
namespace {

double standardDeviation(std::span<const double> values) {
    const double middle = mean(values);
    double squares = 0;
    for (const double value : values) {
        squares += (value - middle) * (value - middle);
    }
    return std::sqrt(shareOf(squares, values.size() - 1));
}

QStringView libraryOf(const QString& provider) {
    return {provider.begin(),
            std::ranges::find_if_not(provider, [](QChar c) { return c.isLetterOrNumber(); })};
}

} // namespace

Geomean Geomean::of(std::span<const double> values) {
    std::vector<double> positive;
    std::ranges::copy_if(values, std::back_inserter(positive), [](double value) { return value > 0; });
    // Logarithms would change the last digit of a single value.
    return {positive.size() == 1 ? positive.front() : geometricMean(positive),
            static_cast<int>(positive.size()),
            static_cast<int>(std::ranges::count_if(values, [](double value) { return value <= 0; }))};
}

Pooled Pooled::of(const BenchmarkLog& log, std::span<const Row> rows, bool withLoggedSpread) {
    if (rows.empty()) {
        return {};
    }
    const Measurement& first = log.measurements[rows.front()];
    if (rows.size() == 1) {
        return {first.value,
                withLoggedSpread ? first.low : kMissing,
                withLoggedSpread ? first.high : kMissing,
                1,
                false,
                &first};
    }
    std::vector<double> values;
    double below = 0;
    double above = 0;
    for (const Row row : rows) {
        const Measurement& each = log.measurements[row];
        values.push_back(each.value);
        if (withLoggedSpread) {
            below += firstKnown(each.value - each.low, 0);
            above += firstKnown(each.high - each.value, 0);
        }
    }
    const Geomean geomean = Geomean::of(values);
    // A geomean would leave out the worst repeats.
    const bool isMean = geomean.leftOut > 0;
    const double value = isMean ? mean(values) : geomean.value;
    const double deviation = standardDeviation(values);
    // One outlier must not spread the other end past every repeat.
    const auto [least, most] = std::ranges::minmax(values);
    return {value,
            value - std::max(std::min(deviation, value - least), shareOf(below, rows.size())),
            value + std::max(std::min(deviation, most - value), shareOf(above, rows.size())),
            static_cast<int>(rows.size()),
            isMean,
            &first};
}

double relativeChange(double from, double to) {
    return from == to ? 0 : (to - from) / std::abs(from);
}

Change judgeChange(const Pooled& from, const Pooled& to, Better better, double threshold) {
    // Rounding must not carry 1 → 1.1 past a threshold of 10%.
    constexpr double kDust = 1e-12;
    if (std::abs(relativeChange(from.value, to.value)) <= threshold + kDust) {
        return Change::Same;
    }
    const bool rose = to.value > from.value;
    const Pooled& lower = rose ? from : to;
    const Pooled& upper = rose ? to : from;
    if (std::fmax(lower.value, lower.high) >= std::fmin(upper.value, upper.low)) {
        return Change::WithinSpread;
    }
    if (better == Better::Neither) {
        return Change::Changed;
    }
    return rose == (better == Better::Higher) ? Change::Better : Change::Worse;
}

const char* changeKey(Change change) {
    constexpr std::array kKeys{"regressed", "improved", "changed", "within_spread", "same"};
    return kKeys.at(static_cast<std::size_t>(change));
}

QString changeTitle(Change change) {
    switch (change) {
    case Change::Worse: return Text::tr("regressed");
    case Change::Better: return Text::tr("improved");
    case Change::Changed: return Text::tr("changed");
    case Change::WithinSpread: return Text::tr("within spread");
    case Change::Same: break;
    }
    return Text::tr("same");
}

QString usualProvider(const QStringList& providers) {
    const QString liger = QStringLiteral("liger");
    const auto related =
        std::ranges::find_if(providers, [&](const QString& each) { return areRelated(each, liger); });
    if (providers.contains(liger)) {
        return QStringLiteral("liger");
    }
    return related != providers.end() ? *related : providers.value(0);
}

bool areRelated(const QString& provider, const QString& other) {
    return libraryOf(provider).compare(libraryOf(other), Qt::CaseInsensitive) == 0;
}

} // namespace ks
