#include "models/rerun/model/words.h"

#include "gpu/protocol/request.h"
#include "models/core/format.h"
#include "models/core/numbers.h"
#include "models/core/translate.h"

#include <QLocale>

namespace ks {

QString phaseTitle(Phase phase) {
    switch (phase) {
    case Phase::Queued: return Text::tr("Queued");
    case Phase::Starting: return Text::tr("Starting PyTorch");
    case Phase::Building: return Text::tr("Building");
    case Phase::Waiting: return Text::tr("Waiting for the device");
    case Phase::Checking: return Text::tr("Checking");
    case Phase::Timing: return Text::tr("Timing");
    case Phase::Tracing: return Text::tr("Tracing");
    case Phase::Done: break;
    }
    return Text::tr("Done");
}

QString phaseText(Phase phase, const QString& detail) {
    return detail.isEmpty() ? phaseTitle(phase) : Text::tr("%1: %2").arg(phaseTitle(phase), detail);
}

QString phaseCountText(Phase phase, int jobs) {
    switch (phase) {
    case Phase::Queued: return Text::tr("%1 queued").arg(jobs);
    case Phase::Starting: return Text::tr("%1 starting").arg(jobs);
    case Phase::Building: return Text::tr("%1 building").arg(jobs);
    case Phase::Waiting: return Text::tr("%1 waiting for the device").arg(jobs);
    case Phase::Checking: return Text::tr("%1 checking").arg(jobs);
    case Phase::Timing: return Text::tr("%1 timing").arg(jobs);
    case Phase::Tracing: return Text::tr("%1 tracing").arg(jobs);
    case Phase::Done: break;
    }
    return Text::tr("%1 done").arg(jobs);
}

QString deviceTitle(const std::string& device) {
    return device == kCpuDevice ? Text::tr("the CPU") : QString::fromStdString(device);
}

QString intervalText(const RerunResult::Speedup& speedup) {
    const bool needsMoreDigits = formatSpeedup(speedup.low) == formatSpeedup(speedup.high);
    const auto text = [&](double end) {
        return needsMoreDigits ? QLocale().toString(end, 'f', 4) + u'×' : formatSpeedup(end);
    };
    return Text::tr("%1 to %2").arg(text(speedup.low), text(speedup.high));
}

QString speedText(const RerunResult::Speedup& speedup) {
    if (!isKnown(speedup.value)) {
        return {};
    }
    if (speedup.conclusion == "faster") {
        return Text::tr("%1 faster").arg(formatSpeedup(speedup.value));
    }
    if (speedup.conclusion == "slower") {
        return Text::tr("%1 slower").arg(formatSpeedup(1 / speedup.value));
    }
    return speedup.conclusion == "same" ? Text::tr("as fast as the reference")
                                        : Text::tr("about %1 as fast").arg(formatSpeedup(speedup.value));
}

QString atLine(const QString& text, int line, const std::string& place) {
    if (!place.empty()) {
        const QString named = QString::fromStdString(place);
        return text.startsWith(named + u':') ? text : Text::tr("%1: %2").arg(named, text);
    }
    return line > 0 ? Text::tr("Line %1: %2").arg(QString::number(line), text) : text;
}

QString formatBytes(double bytes) {
    return isKnown(bytes) ? QLocale().formattedDataSize(std::llround(bytes), 1, QLocale::DataSizeSIFormat)
                          : QString();
}

QString workloadTitle(const RerunResult& result) {
    QStringList axes;
    for (const auto& [name, value] : result.axes) {
        axes << QString::fromStdString(name) + u'=' + QString::fromStdString(value);
    }
    return orElse(axes.join(", "), QString::fromStdString(result.workload));
}

QString formatError(double error) {
    if (!isKnown(error)) {
        return {};
    }
    return error == 0 ? QLocale().toString(0) : QLocale().toString(error, 'e', 1).toLower();
}

QString allcloseText(const RerunResult& result) {
    QStringList parts;
    for (const RerunResult::Closeness& each : result.allclose) {
        const QString tolerance = QLocale().toString(each.tolerance).toLower();
        QString part =
            each.passed ? Text::tr("passes at %1").arg(tolerance) : Text::tr("fails at %1").arg(tolerance);
        parts << (each.tolerance == result.tolerance ? Text::tr("%1 (which counts)").arg(part) : part);
    }
    return parts.isEmpty() ? QString::fromStdString(result.rule)
                           : Text::tr("allclose %1").arg(parts.join(", "));
}

QString timeText(const QDateTime& time) {
    return time.toLocalTime().toString(u"yyyy-MM-dd HH:mm");
}

} // namespace ks
