#include "models/store/rerun_store.h"

#include "models/base/strings.h"
#include "models/store/connection.h"

#include <QCryptographicHash>
#include <QStandardPaths>

namespace ks {
namespace {

constexpr const char* kPreferredFirst = " ORDER BY device = 'cpu', measured_at DESC, rowid DESC";
constexpr const char* kOfKey = " AND device = ? AND settings = ?";

void insert(const Connection& store, const StoredRerun& rerun) {
    const RerunBrief brief = RerunBrief::of(*rerun.result);
    store.run("INSERT OR REPLACE INTO reruns VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
              {rerun.sources.reference, rerun.sources.kernel, brief.device, rerun.settings,
               rerun.measuredAt.toMSecsSinceEpoch(), brief.stage,
               std::isfinite(brief.speedup) ? QVariant(brief.speedup) : QVariant(), brief.disprovesKernel,
               brief.reason, toQString(rerun.result->json)});
}

/// `rest` ends the statement, and takes the values.
std::optional<StoredRerun> firstOf(const Connection& store, const SourceHashes& sources, const QString& rest,
                                   const QVariantList& values = {}) {
    if (store.version() == 0) {
        return std::nullopt;
    }
    QSqlQuery query = store.run(
        "SELECT settings, measured_at, result FROM reruns WHERE reference_sha256 = ? AND kernel_sha256 = ?" +
            rest,
        QVariantList{sources.reference, sources.kernel} + values);
    if (!Connection::hasNext(query)) {
        return std::nullopt;
    }
    return StoredRerun{
        sources, query.value(0).toString(), QDateTime::fromMSecsSinceEpoch(query.value(1).toLongLong()),
        std::make_shared<const RerunResult>(RerunResult::parse(query.value(2).toString().toStdString()))};
}

} // namespace

QString settingsKey(const RerunSettings& settings, const std::string& torch) {
    const QString ofLog = settings.logIsLenient ? "lenient" : "strict";
    return QStringLiteral("reference=%1 precision=%2 tolerance=%3 timeout=%4 torch=%5")
        .arg(toQString(settings.referenceMode), toQString(settings.precision),
             settings.tolerance > 0 ? QString::number(settings.tolerance) : ofLog,
             QString::number(settings.timeoutS), toQString(torch));
}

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

StoredRerun StoredRerun::of(const RerunRequest& request, RerunResultPointer result) {
    return {SourceHashes::of(request.reference, request.kernel),
            settingsKey(request.settings, result->conditions.torch), QDateTime::currentDateTime(),
            std::move(result)};
}

void storeRerun(const StoredRerun& rerun) {
    if (!rerun.result->isHarnessError()) {
        const Connection store(Connection::Purpose::Writing);
        insert(store, rerun);
        store.commit();
    }
}

int mergeReruns(const std::vector<StoredRerun>& reruns) {
    const Connection store(Connection::Purpose::Writing);
    int taken = 0;
    for (const StoredRerun& rerun : reruns) {
        const auto known =
            firstOf(store, rerun.sources, kOfKey, {toQString(rerun.result->device), rerun.settings});
        if (!known || known->measuredAt < rerun.measuredAt) {
            insert(store, rerun);
            ++taken;
        }
    }
    store.commit();
    return taken;
}

std::optional<StoredRerun> storedRerun(std::string_view reference, std::string_view kernel) {
    return firstOf(Connection(Connection::Purpose::Reading), SourceHashes::of(reference, kernel),
                   kPreferredFirst);
}

std::optional<StoredRerun> storedRerun(const SourceHashes& sources, const QString& device,
                                       const QString& settings) {
    return firstOf(Connection(Connection::Purpose::Reading), sources, kOfKey, {device, settings});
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
