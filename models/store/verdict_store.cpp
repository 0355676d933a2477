#include "models/store/verdict_store.h"

#include "models/store/connection.h"

#include <algorithm>

namespace ks {
namespace {

StoredVerdicts select(const Connection& store, const QString& rest, const QVariantList& values = {}) {
    StoredVerdicts verdicts;
    QSqlQuery query =
        store.run("SELECT kernel_sha256, task, verdict, note, marked_at FROM verdicts " + rest, values);
    while (Connection::hasNext(query)) {
        const auto text = [&](int index) { return query.value(index).toString(); };
        verdicts.push_back({text(0).toLatin1(),
                            text(1),
                            {Judgement::kindOfKey(text(2)).value_or(Judgement::Kind::Unsure), text(3),
                             query.value(4).toLongLong()}});
    }
    return verdicts;
}

StoredVerdicts verdictsOn(const Connection& store, const QByteArray& kernel, const QString& task) {
    StoredVerdicts verdicts = select(store, "WHERE kernel_sha256 = ?", {QString::fromLatin1(kernel)});
    std::erase_if(verdicts, [id = TaskId::parse(task)](const StoredVerdict& each) {
        return !isSameTask(id, TaskId::parse(each.task));
    });
    return verdicts;
}

void write(const Connection& store, const VerdictChange& change) {
    for (const StoredVerdict& each : change.removed) {
        store.run("DELETE FROM verdicts WHERE kernel_sha256 = ? AND task = ?",
                  {QString::fromLatin1(each.kernel), each.task});
    }
    for (const auto& [kernel, task, judgement] : change.added) {
        store.run("INSERT OR REPLACE INTO verdicts VALUES (?, ?, ?, ?, ?)",
                  {QString::fromLatin1(kernel), task, judgement.key(), judgement.note,
                   qint64{judgement.markedAtMs}});
    }
}

} // namespace

bool isSameTask(const TaskId& a, const TaskId& b) {
    if (a.level != b.level && a.level != kNone && b.level != kNone) {
        return false;
    }
    if (a.problem != kNone && b.problem != kNone) {
        return a.problem == b.problem;
    }
    return a.name == b.name;
}

StoredVerdicts storedVerdicts() {
    const Connection store(Connection::Purpose::Reading);
    return store.version() == 0 ? StoredVerdicts() : select(store, "ORDER BY marked_at, rowid");
}

VerdictChange storeVerdict(const QByteArray& kernel, const QString& task,
                           const std::optional<Judgement>& judgement) {
    const Connection store(Connection::Purpose::Writing);
    VerdictChange change{.removed = verdictsOn(store, kernel, task)};
    if (judgement) {
        change.added = {{kernel, task, *judgement}};
    }
    write(store, change);
    store.commit();
    return change;
}

VerdictChange mergeVerdicts(const StoredVerdicts& verdicts) {
    const Connection store(Connection::Purpose::Writing);
    VerdictChange all;
    for (const StoredVerdict& verdict : verdicts) {
        const VerdictChange change{verdictsOn(store, verdict.kernel, verdict.task), {verdict}};
        if (std::ranges::any_of(change.removed, [&](const StoredVerdict& own) {
                return own.judgement.markedAtMs >= verdict.judgement.markedAtMs;
            })) {
            continue;
        }
        write(store, change);
        for (const StoredVerdict& replaced : change.removed) {
            if (std::erase(all.added, replaced) == 0) {
                all.removed.push_back(replaced);
            }
        }
        all.added.push_back(verdict);
    }
    store.commit();
    return all;
}

void applyChange(const VerdictChange& change) {
    const Connection store(Connection::Purpose::Writing);
    write(store, change);
    store.commit();
}

} // namespace ks
