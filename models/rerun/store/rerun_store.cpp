#include "models/rerun/store/rerun_store.h"

#include "models/core/strings.h"
#include "models/rerun/store/connection.h"

#include <QStandardPaths>

namespace ks {
namespace {

/// False if the store has it already, as after an earlier import.
bool insert(const Connection& store, const StoredRerun& rerun) {
    const QVariantList key{rerun.sources.reference, rerun.sources.kernel, toQString(rerun.result->device),
                           rerun.settings, rerun.measuredAt.toMSecsSinceEpoch()};
    const QString json = toQString(rerun.result->json);
    return store
               .run("INSERT INTO reruns SELECT ?, ?, ?, ?, ?, " + briefOf("arrived") +
                        ", arrived FROM (SELECT ? AS arrived) WHERE NOT EXISTS (SELECT 1 "
                        "FROM reruns WHERE (reference_sha256, kernel_sha256, device, settings, measured_at, "
                        "json(result)) = (?, ?, ?, ?, ?, json(arrived)))",
                    key + QVariantList{json} + key)
               .numRowsAffected() > 0;
}

QString bucketOf(const TaskId& task) {
    return task.problem == kNone ? task.name : QString::number(task.problem);
}

} // namespace

QString settingsKey(const RerunSettings& settings, const std::string& torch) {
    return QStringLiteral("reference=%1 precision=%2 tolerance=%3 timeout=%4 torch=%5")
        .arg(toQString(settings.referenceMode), toQString(settings.precision),
             settings.tolerance > 0 ? QString::number(settings.tolerance) : QStringLiteral("strict"),
             QString::number(settings.timeoutS), toQString(torch));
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

int storeReruns(const std::vector<StoredRerun>& reruns, const std::set<TaskReference>& tasks) {
    const auto isKept = [](const StoredRerun& each) { return !each.result->isHarnessError(); };
    if (!reruns.empty() && std::ranges::none_of(reruns, isKept)) {
        return 0;
    }
    const Connection store(Connection::Purpose::Writing);
    const auto added = std::ranges::count_if(
        reruns, [&](const StoredRerun& each) { return isKept(each) && insert(store, each); });
    for (const TaskReference& each : tasks) {
        store.run("INSERT OR IGNORE INTO tasks VALUES (?, ?)", {each.reference, each.task});
    }
    store.commit();
    return static_cast<int>(added);
}

QString rerunsRevision() {
    const Connection store(Connection::Purpose::Reading);
    if (store.version() == 0) {
        return {};
    }
    QSqlQuery query = store.run("SELECT nullif(count(*), 0), (SELECT group_concat(run || tolerance || "
                                "precision || allowed_means) FROM rules) FROM reruns");
    return Connection::hasNext(query) ? query.value(0).toString() + query.value(1).toString() : QString();
}

StoredReruns StoredReruns::inBrief() {
    return {"brief", " FROM reruns", {}};
}

StoredReruns StoredReruns::ofKernel(const QString& kernelHash) {
    return {"result", " FROM reruns WHERE kernel_sha256 = ?", {kernelHash}};
}

StoredReruns::StoredReruns(const QString& column, const QString& from, const QVariantList& values) {
    const Connection store(Connection::Purpose::Reading);
    if (store.version() == 0) {
        return;
    }
    QSqlQuery rows =
        store.run("SELECT kernel_sha256, reference_sha256, settings, measured_at, " + column + from, values);
    const auto text = [&rows](int index) { return rows.value(index).toString(); };
    while (Connection::hasNext(rows)) {
        const auto parse = [json = text(4).toStdString()] {
            return std::make_shared<const RerunResult>(RerunResult::parse(json));
        };
        byKernel_.emplace(text(0), Row{text(1), text(2), rows.value(3).toLongLong(),
                                       std::async(std::launch::deferred, parse)});
        references_.insert(text(1));
    }
    rows = store.run(
        "SELECT task, reference_sha256 FROM tasks WHERE reference_sha256 IN (SELECT reference_sha256" + from +
            u')',
        values);
    while (Connection::hasNext(rows)) {
        add({text(0), text(1)});
    }
}

void StoredReruns::add(const TaskReference& known) {
    const TaskId task = TaskId::parse(known.task);
    referencesByTask_.emplace(bucketOf(task), std::pair(task, known.reference));
}

void StoredReruns::add(const std::vector<StoredRerun>& reruns, const std::set<TaskReference>& tasks) {
    for (const StoredRerun& each : reruns) {
        byKernel_.emplace(each.sources.kernel,
                          Row{each.sources.reference, each.settings, each.measuredAt.toMSecsSinceEpoch(),
                              std::async(std::launch::deferred, [result = each.result] { return result; })});
        references_.insert(each.sources.reference);
    }
    for (const TaskReference& each : tasks) {
        add(each);
    }
}

std::set<QString> StoredReruns::referencesOf(const TaskId& task) const {
    std::set<QString> references;
    for (auto [each, end] = referencesByTask_.equal_range(bucketOf(task)); each != end; ++each) {
        if (isSameTask(task, each->second.first)) {
            references.insert(each->second.second);
        }
    }
    return references;
}

std::vector<StoredRerun> StoredReruns::find(const QString& kernelHash,
                                            const std::set<QString>& references) const {
    std::vector<StoredRerun> found;
    for (auto [each, end] = byKernel_.equal_range(kernelHash); each != end; ++each) {
        if (const Row& row = each->second; references.contains(row.reference)) {
            found.push_back({{row.reference, kernelHash},
                             row.settings,
                             QDateTime::fromMSecsSinceEpoch(row.measuredAtMs),
                             row.result.get()});
        }
    }
    std::ranges::stable_sort(found, {},
                             [](const StoredRerun& each) { return each.measuredAt.toMSecsSinceEpoch(); });
    return found;
}

} // namespace ks
