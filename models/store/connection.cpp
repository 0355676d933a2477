#include "models/store/connection.h"

#include "models/base/error.h"
#include "models/base/translate.h"
#include "models/store/rerun_store.h"

#include <QDir>
#include <QSqlError>
#include <QUuid>

namespace ks {
namespace {

/// Each leads from one version of the schema to the next.
constexpr std::array<const char*, kStoreVersion> kMigrations{
    "CREATE TABLE reruns (reference_sha256 TEXT NOT NULL, kernel_sha256 TEXT NOT NULL, device TEXT NOT NULL, "
    "settings TEXT NOT NULL, measured_at INTEGER NOT NULL, stage TEXT NOT NULL, speedup REAL, "
    "disproves INTEGER NOT NULL, reason TEXT, result TEXT NOT NULL, "
    "PRIMARY KEY (reference_sha256, kernel_sha256, device, settings))",
    "CREATE TABLE verdicts (kernel_sha256 TEXT NOT NULL, task TEXT NOT NULL, verdict TEXT NOT NULL, note "
    "TEXT, "
    "marked_at INTEGER NOT NULL, PRIMARY KEY (kernel_sha256, task))"};

Error failure(const QSqlError& error) {
    return Error(Text::tr("Cannot use the store %1: %2.")
                     .arg(storePath(), error.databaseText().isEmpty() ? error.text() : error.databaseText()));
}

} // namespace

Connection::Name::Name() : text(QUuid::createUuid().toString()) {}

Connection::Name::~Name() {
    QSqlDatabase::removeDatabase(text);
}

Connection::Connection(Purpose purpose) {
    constexpr int kPatienceMs = 30'000;
    if (purpose == Purpose::Writing) {
        QDir().mkpath(QFileInfo(storePath()).path());
    } else if (!QFile::exists(storePath())) {
        return;
    }
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", name_.text);
    database.setDatabaseName(storePath());
    database.setConnectOptions(QStringLiteral("QSQLITE_BUSY_TIMEOUT=%1").arg(kPatienceMs));
    if (!database.open()) {
        throw failure(database.lastError());
    }
    if (purpose == Purpose::Writing) {
        run("BEGIN IMMEDIATE");
    }
    if (QSqlQuery query = run("PRAGMA user_version"); hasNext(query)) {
        version_ = std::max(0, query.value(0).toInt());
    }
    if (version_ > kStoreVersion) {
        throw Error(Text::tr("The store %1 was written by a newer Kernelscope, and is left as it is.")
                        .arg(storePath()));
    }
    while (purpose == Purpose::Writing && version_ < kStoreVersion) {
        run(kMigrations.at(static_cast<std::size_t>(version_)));
        run(QStringLiteral("PRAGMA user_version = %1").arg(++version_));
    }
}

QSqlQuery Connection::run(const QString& statement, const QVariantList& values) const {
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

bool Connection::hasNext(QSqlQuery& query) {
    if (!query.next() && query.lastError().isValid()) {
        throw failure(query.lastError());
    }
    return query.isValid();
}

} // namespace ks
