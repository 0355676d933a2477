#include "models/rerun/store/verdict_store.h"

#include "models/rerun/store/connection.h"

#include <QDateTime>

#include <algorithm>

namespace ks {
namespace {

constexpr QStringView kBetweenNotes = u" | ";

StoredVerdicts select(const Connection& store, const QString& rest, const QVariantList& values = {}) {
    StoredVerdicts verdicts;
    QSqlQuery query = store.run(
        "SELECT * FROM (SELECT kernel_sha256, task, verdict, note, marked_at FROM verdicts UNION ALL "
        "SELECT kernel_sha256, task, NULL, NULL, removed_at FROM removed_verdicts) " +
            rest + " ORDER BY marked_at",
        values);
    while (Connection::hasNext(query)) {
        const auto text = [&](int index) { return query.value(index).toString(); };
        verdicts.push_back({text(0).toLatin1(),
                            text(1),
                            {Verdict::kindOfKey(text(2)).value_or(Verdict::Kind::Unsure), text(3),
                             query.value(4).toLongLong()},
                            query.value(2).isNull()});
    }
    return verdicts;
}

/// Oldest first. There are several only where logs name the task in ways that do not all agree.
StoredVerdicts verdictsOn(const Connection& store, const QByteArray& kernel, const QString& task) {
    StoredVerdicts verdicts = select(store, "WHERE kernel_sha256 = ?", {QString::fromLatin1(kernel)});
    std::erase_if(verdicts, [id = TaskId::parse(task)](const StoredVerdict& each) {
        return !isSameTask(id, TaskId::parse(each.task));
    });
    return verdicts;
}

void write(const Connection& store, const VerdictChange& change) {
    for (const StoredVerdict& each : change.removed) {
        store.run(QStringLiteral("DELETE FROM %1 WHERE kernel_sha256 = ? AND task = ?")
                      .arg(each.isRemoved ? "removed_verdicts" : "verdicts"),
                  {QString::fromLatin1(each.kernel), each.task});
    }
    for (const auto& [kernel, task, verdict, isRemoved] : change.added) {
        const QVariantList key{QString::fromLatin1(kernel), task};
        const qint64 time = verdict.markedAtMs;
        isRemoved
            ? store.run("INSERT OR REPLACE INTO removed_verdicts VALUES (?, ?, ?)", key + QVariantList{time})
            : store.run("INSERT OR REPLACE INTO verdicts VALUES (?, ?, ?, ?, ?)",
                        key + QVariantList{verdict.key(), verdict.note, time});
    }
}

/// Writes one step, and adds it to `all`.
void replace(const Connection& store, const VerdictChange& step, VerdictChange& all) {
    write(store, step);
    for (const StoredVerdict& replaced : step.removed) {
        if (std::erase(all.added, replaced) == 0) {
            all.removed.push_back(replaced);
        }
    }
    all.added.insert(all.added.end(), step.added.begin(), step.added.end());
}

/// Follows a note that was written for another verdict than the one that stands.
QString suffixOf(const char* kind) {
    return QStringLiteral(" (%1)").arg(kind);
}

/// Adds the parts of `other` that `note` lacks, each followed by `suffix`.
QString joinedNotes(const QString& note, const QString& other, const QString& suffix = {}) {
    QStringList parts = note.split(kBetweenNotes.toString(), Qt::SkipEmptyParts);
    for (const QString& part : other.split(kBetweenNotes.toString(), Qt::SkipEmptyParts)) {
        if (!parts.contains(part) && std::ranges::none_of(Verdict::kKindKeys, [&](const char* kind) {
                return parts.contains(part + suffixOf(kind));
            })) {
            parts << part + suffix;
        }
    }
    return parts.join(kBetweenNotes);
}

/// The newest, with the notes of all.
Verdict combined(const StoredVerdicts& verdicts) {
    Verdict newest = verdicts.empty() ? Verdict() : verdicts.back().verdict;
    for (std::size_t older = 0; older + 1 < verdicts.size(); ++older) {
        newest.note = joinedNotes(newest.note, verdicts[older].verdict.note);
    }
    return newest;
}

Verdict edited(Verdict verdict, const VerdictEdit& edit) {
    verdict.kind = edit.kind.value_or(verdict.kind);
    if (edit.note) {
        verdict.note = edit.noteSeen.value_or(verdict.note) == verdict.note
                           ? *edit.note
                           : joinedNotes(*edit.note, verdict.note);
    }
    // Later than the one that it replaces, even if that came from a machine whose clock is ahead.
    verdict.markedAtMs = std::max<std::int64_t>(QDateTime::currentMSecsSinceEpoch(), verdict.markedAtMs + 1);
    return edit.removes ? Verdict{.markedAtMs = verdict.markedAtMs} : verdict;
}

} // namespace

StoredVerdicts storedVerdicts() {
    const Connection store(Connection::Purpose::Reading);
    return store.version() == 0 ? StoredVerdicts() : select(store, "WHERE verdict IS NOT NULL");
}

VerdictChange editVerdicts(const std::vector<KernelAtTask>& kernels, const VerdictEdit& edit) {
    const Connection store(Connection::Purpose::Writing);
    VerdictChange all;
    for (const auto& [kernel, task] : kernels) {
        const StoredVerdicts own = verdictsOn(store, kernel, task);
        if (!edit.removes || std::ranges::count(own, false, &StoredVerdict::isRemoved) > 0) {
            replace(store, {own, {{kernel, task, edited(combined(own), edit), edit.removes}}}, all);
        }
    }
    store.commit();
    return all;
}

VerdictImport mergeVerdicts(const StoredVerdicts& verdicts) {
    const Connection store(Connection::Purpose::Writing);
    VerdictImport import{.offered = static_cast<int>(verdicts.size())};
    for (const StoredVerdict& offered : verdicts) {
        const StoredVerdicts own = verdictsOn(store, offered.kernel, offered.task);
        const bool isNewer = own.empty() || own.back().verdict.markedAtMs < offered.verdict.markedAtMs;
        StoredVerdict standing = isNewer ? offered : own.back();
        import.taken += isNewer ? 1 : 0;
        import.stayRemoved += standing.isRemoved ? 1 : 0;
        if (!own.empty() && !own.back().isRemoved) {
            const Verdict older = isNewer ? combined(own) : offered.verdict;
            const bool disagree = older.kind != standing.verdict.kind;
            standing.verdict.note =
                joinedNotes(standing.verdict.note, older.note, disagree ? suffixOf(older.key()) : QString());
            if (disagree) {
                import.disputed.push_back(standing);
            }
        }
        if (own.empty() || standing != own.back()) {
            replace(store, {isNewer ? own : StoredVerdicts{own.back()}, {standing}}, import.change);
        }
    }
    store.commit();
    return import;
}

bool applyChange(const VerdictChange& change) {
    const Connection store(Connection::Purpose::Writing);
    for (const StoredVerdict& each : change.removed) {
        if (std::ranges::count(verdictsOn(store, each.kernel, each.task), each) == 0) {
            return false;
        }
    }
    write(store, {.removed = change.removed});
    if (std::ranges::any_of(change.added, [&](const StoredVerdict& each) {
            return !verdictsOn(store, each.kernel, each.task).empty();
        })) {
        return false;
    }
    write(store, {.added = change.added});
    store.commit();
    return true;
}

} // namespace ks
