#include "models/store/rerun_store.h"

#include "models/base/error.h"
#include "models/base/strings.h"
#include "models/base/translate.h"

#include <QCryptographicHash>
#include <QDir>
#include <QSqlError>
#include <QSqlQuery>
#include <QStandardPaths>
#include <QUuid>

namespace ks {
namespace {

constexpr const char* kSchema =
    "CREATE TABLE reruns (reference_sha256 TEXT NOT NULL, kernel_sha256 TEXT NOT NULL, device TEXT NOT NULL, "
    "settings TEXT NOT NULL, measured_at INTEGER NOT NULL, stage TEXT NOT NULL, speedup REAL, "
    "disproves INTEGER NOT NULL, reason TEXT, result TEXT NOT NULL, "
    "PRIMARY KEY (reference_sha256, kernel_sha256, device, settings))";
constexpr const char* kPreferredFirst = " ORDER BY device = 'cpu', measured_at DESC, rowid DESC";

/// It keeps SQLite's rollback journal, since WAL is unsafe in the network homes of clusters.
class Connection {
public:
    Connection() {
        constexpr int kPatienceMs = 30'000;
        QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", name_.text);
        database.setDatabaseName(storePath());
        database.setConnectOptions(QStringLiteral("QSQLITE_BUSY_TIMEOUT=%1").arg(kPatienceMs));
        if (!database.open()) {
            throw failure(database.lastError());
        }
    }

    QSqlQuery run(const QString& statement, const QVariantList& values = {}) const {
        QSqlQuery query(QSqlDatabase::database(name_.text));
        query.setForwardOnly(true);
        if (!query.prepare(statement)) {
            throw failure(query.lastError());
        }
        for (const QVariant& value : values) {
            query.addBindValue(value);
        }
        if (!query.exec()) {
            throw failure(query.lastError());
        }
        return query;
    }

    static bool hasNext(QSqlQuery& query) {
        if (!query.next() && query.lastError().isValid()) {
            throw failure(query.lastError());
        }
        return query.isValid();
    }

    bool hasSchema() const {
        QSqlQuery query = run("PRAGMA user_version");
        const int version = hasNext(query) ? query.value(0).toInt() : 0;
        if (version > kStoreVersion) {
            throw Error(
                Text::tr("The re-run results in %1 were stored by a newer Kernelscope, and are left as "
                         "they are.")
                    .arg(storePath()));
        }
        return version > 0;
    }

private:
    /// Closing also rolls back an unfinished transaction.
    struct Name {
        QString text = QUuid::createUuid().toString();

        Name() = default;
        Name(const Name&) = delete;
        Name& operator=(const Name&) = delete;
        ~Name() { QSqlDatabase::removeDatabase(text); }
    };

    static Error failure(const QSqlError& error) {
        return Error(
            Text::tr("Cannot use the re-run results in %1: %2.")
                .arg(storePath(), error.databaseText().isEmpty() ? error.text() : error.databaseText()));
    }

    Name name_;
};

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
    QDir().mkpath(QFileInfo(storePath()).path());
    const Connection store;
    store.run("BEGIN IMMEDIATE");
    if (!store.hasSchema()) {
        store.run(kSchema);
        store.run(QStringLiteral("PRAGMA user_version = %1").arg(kStoreVersion));
    }
    store.run("INSERT OR REPLACE INTO reruns VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
              {sourceHash(request.reference), sourceHash(request.kernel), brief.device,
               settingsKey(request.settings, result), brief.measuredAt.toMSecsSinceEpoch(), brief.stage,
               std::isfinite(brief.speedup) ? QVariant(brief.speedup) : QVariant(), brief.disprovesKernel,
               brief.reason, toQString(result.json)});
    store.run("COMMIT");
}

std::optional<StoredRerun> storedRerun(std::string_view reference, std::string_view kernel) {
    if (!QFile::exists(storePath())) {
        return std::nullopt;
    }
    const Connection store;
    if (!store.hasSchema()) {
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
    if (!QFile::exists(storePath())) {
        return briefs;
    }
    const Connection store;
    if (!store.hasSchema()) {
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
