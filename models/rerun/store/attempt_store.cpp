#include "models/rerun/store/attempt_store.h"

#include "models/core/strings.h"
#include "models/rerun/store/connection.h"

namespace ks {

Attempts storedAttempts(const QString& kernelHash, const TaskId& task) {
    const Connection store(Connection::Purpose::Reading);
    Attempts attempts;
    if (store.version() == 0) {
        return attempts;
    }
    QSqlQuery rows = store.run(
        "SELECT task, id, code, result, measured_at FROM attempts WHERE kernel_sha256 = ? ORDER BY rowid",
        {kernelHash});
    while (Connection::hasNext(rows)) {
        if (isSameTask(task, TaskId::parse(rows.value(0).toString()))) {
            const std::string json = rows.value(3).toString().toStdString();
            attempts.push_back(
                {rows.value(1).toString(), rows.value(2).toByteArray().toStdString(),
                 json.empty() ? nullptr : std::make_shared<const RerunResult>(RerunResult::parse(json)),
                 QDateTime::fromMSecsSinceEpoch(rows.value(4).toLongLong())});
        }
    }
    return attempts;
}

void storeAttempt(const QString& kernelHash, const TaskId& task, const Attempt& attempt) {
    const Connection store(Connection::Purpose::Writing);
    // An update keeps the row's place, and so the attempt's number.
    store.run("INSERT INTO attempts VALUES (?, ?, ?, coalesce(?, ''), ?, ?) ON CONFLICT (id) DO UPDATE "
              "SET code = excluded.code, measured_at = excluded.measured_at, result = excluded.result",
              {attempt.id, kernelHash, task.text(), QByteArray::fromStdString(attempt.code),
               attempt.result ? QVariant(attempt.measuredAt.toMSecsSinceEpoch()) : QVariant(),
               attempt.result ? QVariant(toQString(attempt.result->json)) : QVariant()});
    store.commit();
}

void removeAttempt(const QString& id) {
    const Connection store(Connection::Purpose::Writing);
    store.run("DELETE FROM attempts WHERE id = ?", {id});
    store.commit();
}

} // namespace ks
