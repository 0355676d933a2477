#include "models/rerun/store/connection.h"

#include "models/core/error.h"
#include "models/core/translate.h"
#include "models/rerun/store/rerun_store.h"

#include <QDir>
#include <QSqlError>
#include <QUuid>

namespace ks {
namespace {

constexpr int kFirstReleasedVersion = 2;

constexpr const char* kVerdictsTable =
    "CREATE TABLE verdicts (kernel_sha256 TEXT NOT NULL, task TEXT NOT NULL, verdict TEXT NOT NULL, "
    "note TEXT, marked_at INTEGER NOT NULL, PRIMARY KEY (kernel_sha256, task))";

/// Each with the version that brought it.
constexpr std::array kLaterTables{
    std::pair(3, "TABLE tasks (reference_sha256 TEXT NOT NULL, task TEXT NOT NULL, PRIMARY KEY "
                 "(reference_sha256, task))"),
    std::pair(3, "TABLE rules (run TEXT PRIMARY KEY, tolerance REAL NOT NULL, precision TEXT NOT NULL, "
                 "allowed_means TEXT NOT NULL)"),
    std::pair(4, "TABLE removed_verdicts (kernel_sha256 TEXT NOT NULL, task TEXT NOT NULL, removed_at "
                 "INTEGER NOT NULL, PRIMARY KEY (kernel_sha256, task))"),
    std::pair(4, "TABLE attempts (id TEXT NOT NULL UNIQUE, kernel_sha256 TEXT NOT NULL, task TEXT NOT NULL, "
                 "code BLOB NOT NULL, measured_at INTEGER, result TEXT)")};

void createLaterTables(const Connection& store, const QString& create) {
    for (const auto& [version, table] : kLaterTables) {
        if (store.version() < version) {
            store.run(create + table);
        }
    }
}

QString rerunsOfVersion2(const char* table) {
    return QStringLiteral(
               "SELECT reference_sha256, kernel_sha256, device, settings, measured_at, %1 AS brief, "
               "result FROM %2")
        .arg(briefOf("result"), table);
}

void upgradeReruns(const Connection& store) {
    store.run(store.version() == 0 ? kVerdictsTable : "ALTER TABLE reruns RENAME TO reruns_2");
    store.run("CREATE TABLE reruns (reference_sha256 TEXT NOT NULL, kernel_sha256 TEXT NOT NULL, "
              "device TEXT NOT NULL, settings TEXT NOT NULL, measured_at INTEGER NOT NULL, "
              "brief TEXT NOT NULL, result TEXT NOT NULL)");
    store.run("CREATE INDEX reruns_by_kernel ON reruns (kernel_sha256)");
    if (store.version() > 0) {
        store.run("INSERT INTO reruns " + rerunsOfVersion2("reruns_2"));
        store.run("DROP TABLE reruns_2");
    }
}

void upgrade(const Connection& store) {
    if (store.version() <= kFirstReleasedVersion) {
        upgradeReruns(store);
    }
    createLaterTables(store, "CREATE ");
    store.run(QStringLiteral("PRAGMA user_version = %1").arg(kStoreVersion));
}

/// Temporary tables hide those of the file, which stays as it is.
void showAsUpgraded(const Connection& store) {
    if (store.version() == kFirstReleasedVersion) {
        store.run("CREATE TEMP VIEW reruns AS " + rerunsOfVersion2("main.reruns"));
    }
    createLaterTables(store, "CREATE TEMP ");
}

Error failure(const QSqlError& error) {
    return Error(Text::tr("Cannot use the store %1: %2.")
                     .arg(storePath(), error.databaseText().isEmpty() ? error.text() : error.databaseText()));
}

} // namespace

QString briefOf(const char* result) {
    return QStringLiteral("json_replace(json_remove(%1, %2), '$.workloads', "
                          "json((SELECT json_group_array(json_remove(value, %2)) FROM json_each(%1, "
                          "'$.workloads') WHERE type = 'object')))")
        .arg(result, "'$.reference', '$.kernel', '$.checks', '$.roofline', '$.allclose', '$.profile'");
}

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
    if (version_ > 0 && version_ < kFirstReleasedVersion) {
        throw Error(Text::tr("The store %1 is older than the first release. Move it away.").arg(storePath()));
    }
    if (purpose == Purpose::Writing && version_ < kStoreVersion) {
        upgrade(*this);
        version_ = kStoreVersion;
    } else if (version_ > 0) {
        showAsUpgraded(*this);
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
