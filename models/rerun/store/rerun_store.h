#pragma once

#include "gpu/protocol/request.h"
#include "gpu/protocol/result.h"
#include "models/runs/model/source_hash.h"
#include "models/runs/model/task.h"

#include <QDateTime>
#include <QVariant>

#include <future>
#include <map>
#include <set>

/// Re-run results in SQLite. Each function opens the file itself, so any thread or program may call one
/// at any time. All throw Error.
namespace ks {

inline constexpr int kStoreVersion = 4;

struct SourceHashes {
    QString reference;
    QString kernel;

    static SourceHashes of(std::string_view reference, std::string_view kernel) {
        return {sourceHash(reference), sourceHash(kernel)};
    }
    bool operator==(const SourceHashes&) const = default;
    bool operator<(const SourceHashes& other) const {
        return std::tie(reference, kernel) < std::tie(other.reference, other.kernel);
    }
};

/// All that can change a result, in one spelling.
QString settingsKey(const RerunSettings& settings, const std::string& torch);

struct StoredRerun {
    SourceHashes sources;
    QString settings;
    QDateTime measuredAt;
    RerunResultPointer result;

    /// Of a result that has just arrived.
    static StoredRerun of(const RerunRequest& request, RerunResultPointer result);
};

/// That a reference is the one of a task. By this, results are found for a log that lacks its references.
struct TaskReference {
    QString task;
    QString reference; ///< Its hash.

    bool operator<(const TaskReference& other) const {
        return std::tie(task, reference) < std::tie(other.task, other.reference);
    }
};

QString storePath();

/// Adds all or none, and returns how many were new to the store. A harness error says nothing about the
/// kernel, and is not kept.
int storeReruns(const std::vector<StoredRerun>& reruns, const std::set<TaskReference>& tasks = {});

/// Differs whenever the results or the rules in the store do.
QString rerunsRevision();

/// What the store held at one moment.
class StoredReruns {
public:
    /// Every result, without its samples, checks and launches.
    static StoredReruns inBrief();
    /// The whole results of one kernel.
    static StoredReruns ofKernel(const QString& kernelHash);

    /// Adds results that are not in the store, and leaves that as it is.
    void add(const std::vector<StoredRerun>& reruns, const std::set<TaskReference>& tasks);

    bool isEmpty() const { return byKernel_.empty(); }
    bool hasReference(const QString& hash) const { return references_.contains(hash); }
    std::set<QString> referencesOf(const TaskId& task) const;
    /// Oldest first.
    std::vector<StoredRerun> find(const QString& kernelHash, const std::set<QString>& references) const;

private:
    /// Most rows are never asked for, so their JSON stays unparsed until then.
    struct Row {
        QString reference;
        QString settings;
        qint64 measuredAtMs = 0;
        std::shared_future<RerunResultPointer> result;
    };

    StoredReruns(const QString& column, const QString& from, const QVariantList& values);
    void add(const TaskReference& known);

    std::multimap<QString, Row> byKernel_;
    std::set<QString> references_;
    /// By problem number, or else by name.
    std::multimap<QString, std::pair<TaskId, QString>> referencesByTask_;
};

} // namespace ks
