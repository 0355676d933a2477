#include "models/rerun/store/rules_store.h"

#include "models/rerun/store/connection.h"

namespace ks {

std::optional<StoredRules> storedRules(const QString& run) {
    const Connection store(Connection::Purpose::Reading);
    if (store.version() == 0) {
        return std::nullopt;
    }
    QSqlQuery query = store.run("SELECT tolerance, precision, allowed_means FROM rules WHERE run = ?", {run});
    if (!Connection::hasNext(query)) {
        return std::nullopt;
    }
    return StoredRules{query.value(0).toDouble(), query.value(1).toString(),
                       query.value(2).toString().split(u',', Qt::SkipEmptyParts)};
}

void storeRules(const QString& run, const std::optional<StoredRules>& rules) {
    const Connection store(Connection::Purpose::Writing);
    store.run("DELETE FROM rules WHERE run = ?", {run});
    if (rules) {
        // Qt binds the join of an empty list as NULL.
        store.run("INSERT INTO rules VALUES (?, ?, ?, coalesce(?, ''))",
                  {run, rules->tolerance, rules->precision, rules->allowedMeans.join(u',')});
    }
    store.commit();
}

} // namespace ks
