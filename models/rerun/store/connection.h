#pragma once

#include <QSqlQuery>
#include <QVariant>

namespace ks {

/// The SQL that leaves the details out of a result's JSON.
QString briefOf(const char* result);

/// The open store. It keeps SQLite's rollback journal, since WAL is unsafe in the network homes of clusters.
/// All of it throws Error.
class Connection {
public:
    /// To write, it brings the schema up to date in a transaction that lasts until commit(). To read, it
    /// changes nothing, and creates no file.
    enum class Purpose : std::uint8_t { Reading, Writing };

    explicit Connection(Purpose purpose);

    /// Of the schema; 0 where nothing has been stored.
    int version() const { return version_; }
    QSqlQuery run(const QString& statement, const QVariantList& values = {}) const;
    static bool hasNext(QSqlQuery& query);
    void commit() const { run("COMMIT"); }

private:
    /// Closing also rolls back an unfinished transaction.
    struct Name {
        QString text;

        Name();
        Name(const Name&) = delete;
        Name& operator=(const Name&) = delete;
        ~Name();
    };

    Name name_;
    int version_ = 0;
};

} // namespace ks
