#include "models/runs/readers/nsight_metrics.h"

#include "models/core/strings.h"

#include <QRegularExpression>

namespace ks {
namespace {

/// The profiler picks a prefix for each value, so one metric comes in several units.
struct ProfilerUnit {
    const char* suffix;
    const char* shown;
    double factor;
};

ProfilerUnit profilerUnit(QString logged) {
    // Older versions spell clocks this way.
    logged.replace("cycle/nsecond", "Ghz").replace("cycle/usecond", "Mhz");
    static const QRegularExpression prefixed(
        R"(\A(?:([KMGT]?)(byte/s(?:econd)?|byte|hz)|([num]?)s(?:econd)?)(?:/block)?\z)");
    const auto match = prefixed.match(logged);
    if (!match.hasMatch()) {
        return logged == u"%" ? ProfilerUnit{"_pct", "%", 1} : ProfilerUnit{"", "", 1};
    }
    const auto powerOf = [](QStringView prefixes, const QString& prefix) {
        return prefix.isEmpty() ? 0 : static_cast<double>(prefixes.indexOf(prefix) + 1);
    };
    const double scale =
        std::pow(1e3, powerOf(u"KMGT", match.captured(1)) - powerOf(u"mun", match.captured(3)));
    const QString base = match.captured(2);
    if (base.isEmpty()) {
        return {"_ms", "ms", scale * 1e3};
    }
    if (base == u"hz") {
        return {"_ghz", "GHz", scale / 1e9};
    }
    return base == u"byte" ? ProfilerUnit{"_bytes", "B", scale} : ProfilerUnit{"_gb_s", "GB/s", scale / 1e9};
}

QString formatProfiled(double value) {
    return value == std::floor(value) ? formatCount(value) : formatNumber(value);
}

} // namespace

NsightFigure NsightFigure::of(const QString& name, const QString& unit, double value) {
    static const QRegularExpression word("[a-z0-9]+");
    QStringList words;
    for (const QRegularExpressionMatch& match : word.globalMatch(name.toLower())) {
        words << match.captured();
    }
    const ProfilerUnit usual = profilerUnit(unit);
    return {words.join(u'_') + usual.suffix, usual.shown, words.isEmpty() ? kMissing : value * usual.factor};
}

MetricValues nsightMetrics(JsonSpan sections, RunBuilder& builder) {
    MetricValues values;
    for (const JsonMember& section : sections.children().members) {
        for (const JsonMember& member : section.value.children().members) {
            const JsonObject entry(member.value);
            const QString name = toQString(member.key);
            const auto [key, shown, value] =
                NsightFigure::of(name, entry["unit"].qtext(), entry["value"].number());
            if (!isKnown(value)) {
                continue;
            }
            const MetricId id =
                builder.addMetric({.key = key,
                                   .title = BilingualText::verbatim(
                                       excerpt(name) + (shown.isEmpty() ? shown : " (" + shown + u')')),
                                   .help = BilingualText::tr("As Nsight Compute profiled the best turn. Of "
                                                             "several launches, the log gives the last."),
                                   .format = formatProfiled});
            values.set(id, value);
        }
    }
    return values;
}

} // namespace ks
