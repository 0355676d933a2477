#include "models/benchmarks/analysis/units.h"

#include "models/core/format.h"
#include "models/core/strings.h"
#include "models/core/translate.h"

#include <QLocale>

namespace ks {

ScaledUnit ScaledUnit::of(const QString& unit, double size) {
    size = std::abs(size);
    if (const double seconds = secondsIn(unit); isKnown(seconds) && size > 0) {
        for (const char* name : {"s", "ms", "µs"}) {
            if (size * seconds >= secondsIn(name)) {
                return {seconds / secondsIn(name), name};
            }
        }
        return {seconds / secondsIn("ns"), "ns"};
    }
    if (unit == u"/s" || unit == u"B/s" || (unit.isEmpty() && size >= 1e6)) {
        for (const auto& [least, prefix] : {std::pair(1e12, u'T'), {1e9, u'G'}, {1e6, u'M'}, {1e3, u'k'}}) {
            if (size >= least) {
                return {1 / least, prefix + unit};
            }
        }
    }
    return {1, unit};
}

QString formatValue(double value, const QString& unit) {
    if (unit.isEmpty() || !isKnown(value)) {
        return formatPrecise(value);
    }
    const ScaledUnit scaled = ScaledUnit::of(unit, value);
    return formatNumber(value * scaled.factor) + u' ' + scaled.name;
}

QString formatPrecise(double value) {
    return std::abs(value) < 1e9 && value == std::round(value) ? formatCount(value) : formatScore(value);
}

QString formatScore(double value) {
    const double size = std::abs(value);
    if (size >= 0.1 && size < 1'000) {
        return QLocale().toString(value, 'f', size < 10 ? 3 : 3 - static_cast<int>(std::log10(size)));
    }
    return formatNumber(value);
}

QString formatChange(double share) {
    if (!isKnown(share)) {
        return {};
    }
    if (std::isinf(share)) {
        return Text::tr("from 0");
    }
    const double percent = 100 * std::abs(share);
    const QString size = Text::tr("%1%").arg(QLocale().toString(percent, 'f', percent < 99.95 ? 1 : 0));
    if (percent < 0.05) {
        return Text::tr("%1%").arg(0);
    }
    return (share > 0 ? u'+' : u'−') + size;
}

QString formatDuration(double seconds) {
    constexpr double kMinute = 60;
    if (!isKnown(seconds) || seconds < 2 * kMinute) {
        return formatSeconds(seconds);
    }
    const double minutes = std::round(seconds / kMinute);
    return minutes < kMinute ? Text::tr("%1 min").arg(formatCount(minutes))
                             : Text::tr("%1 h %2 min")
                                   .arg(formatCount(std::floor(minutes / kMinute)),
                                        formatCount(std::fmod(minutes, kMinute)));
}

QString leftOutNote(int count) {
    return count > 0 ? Text::tr("%Ln value(s) of 0 or less left out", nullptr, count) : QString();
}

QString describe(const BenchmarkLog& log, const Pooled& pooled) {
    constexpr int kLongestPart = 160;
    const Case& own = log.caseOf(*pooled.first);
    const Metric& metric = log.metricOf(*pooled.first);
    const Circumstances& circumstances = log.circumstances[pooled.first->circumstances];
    QString value = metric.name + u' ' + formatValue(pooled.value, metric.unit);
    if (isKnown(pooled.low) && isKnown(pooled.high)) {
        value = Text::tr("%1, spread %2 to %3")
                    .arg(value, formatValue(pooled.low, metric.unit), formatValue(pooled.high, metric.unit));
    }
    const QString pooling = pooled.isMean ? Text::tr("mean of %Ln repeat(s)", nullptr, pooled.repeats)
                                          : Text::tr("geomean of %Ln repeat(s)", nullptr, pooled.repeats);
    QStringList lines{
        joinParts({own.name, own.mode, own.curve(), own.size()}),
        joinParts({value, pooled.repeats > 1 ? pooling : QString()}), own.config,
        joinParts(
            {own.device,
             circumstances.version.isEmpty() ? QString() : Text::tr("version %1").arg(circumstances.version),
             circumstances.time}),
        pooled.repeats == 1 ? circumstances.command : QString()};
    lines.removeAll(QString());
    for (QString& line : lines) {
        line = excerpt(line, kLongestPart);
    }
    return lines.join(u'\n');
}

} // namespace ks
