#include "models/store/rerun_store.h"

#include "models/base/strings.h"
#include "models/store/connection.h"

#include <QCryptographicHash>
#include <QStandardPaths>

namespace ks {
namespace {

constexpr const char* kPreferredFirst = " ORDER BY device = 'cpu', measured_at DESC, rowid DESC";

/// All that can change a result, in one spelling.
QString settingsKey(const RerunSettings& settings, const RerunResult& result) {
    const QString ofLog = settings.logIsLenient ? "lenient" : "strict";
    return QStringLiteral("reference=%1 precision=%2 tolerance=%3 timeout=%4 torch=%5")
        .arg(toQString(settings.referenceMode), toQString(settings.precision),
             settings.tolerance > 0 ? QString::number(settings.tolerance) : ofLog,
             QString::number(settings.timeoutS), toQString(result.conditions.torch));
}

} // namespace

QString sourceHash(std::string_view source) {
    return QCryptographicHash::hash(QByteArrayView(trimmed(source)), QCryptographicHash::Sha256).toHex();
}

RerunBrief RerunBrief::of(const RerunResult& result) {
    return {toQString(result.device),
            QDateTime::currentDateTime(),
            toQString(result.stage),
            result.speedup.value,
            result.disprovesKernel(),
            toQString(result.findings.empty() ? result.message : result.findings.front().message)
                .section(u'\n', 0, 0)};
}

QString storePath() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
           "/kernelscope/store.sqlite";
}

void storeRerun(const RerunRequest& request, const RerunResult& result) {
    if (result.stage == "harness_error") {
        return;
    }
    const RerunBrief brief = RerunBrief::of(result);
    const Connection store(Connection::Purpose::Writing);
    store.run("INSERT OR REPLACE INTO reruns VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
              {sourceHash(request.reference), sourceHash(request.kernel), brief.device,
               settingsKey(request.settings, result), brief.measuredAt.toMSecsSinceEpoch(), brief.stage,
               std::isfinite(brief.speedup) ? QVariant(brief.speedup) : QVariant(), brief.disprovesKernel,
               brief.reason, toQString(result.json)});
    store.commit();
}

std::optional<StoredRerun> storedRerun(std::string_view reference, std::string_view kernel) {
    const Connection store(Connection::Purpose::Reading);
    if (store.version() == 0) {
        return std::nullopt;
    }
    QSqlQuery query = store.run(
        QStringLiteral(
            "SELECT measured_at, result FROM reruns WHERE reference_sha256 = ? AND kernel_sha256 = ?") +
            kPreferredFirst,
        {sourceHash(reference), sourceHash(kernel)});
    if (!Connection::hasNext(query)) {
        return std::nullopt;
    }
    return StoredRerun{
        QDateTime::fromMSecsSinceEpoch(query.value(0).toLongLong()),
        std::make_shared<const RerunResult>(RerunResult::parse(query.value(1).toString().toStdString()))};
}

RerunBriefs storedBriefs() {
    RerunBriefs briefs;
    const Connection store(Connection::Purpose::Reading);
    if (store.version() == 0) {
        return briefs;
    }
    QSqlQuery query =
        store.run(QStringLiteral("SELECT reference_sha256, kernel_sha256, device, measured_at, stage, "
                                 "speedup, disproves, reason FROM reruns") +
                  kPreferredFirst);
    while (Connection::hasNext(query)) {
        const auto text = [&](int index) { return query.value(index).toString(); };
        briefs[text(0)].try_emplace(
            text(1), RerunBrief{text(2), QDateTime::fromMSecsSinceEpoch(query.value(3).toLongLong()), text(4),
                                query.isNull(5) ? kUnmeasured : query.value(5).toDouble(),
                                query.value(6).toBool(), text(7)});
    }
    return briefs;
}

} // namespace ks
