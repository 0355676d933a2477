#include "models/runs/dataset/export.h"

#include "models/core/files/duckdb.h"
#include "models/core/files/packed_name.h"
#include "models/core/paths.h"
#include "models/core/translate.h"
#include "models/rerun/model/stored_annotations.h"
#include "models/runs/dataset/shards.h"

#include <QDir>
#include <QScopeGuard>
#include <QTemporaryDir>

#include <cerrno>

namespace ks {
namespace {

constexpr auto kDataFolder = "data";
constexpr auto kReportFile = "validation_report.json";

/// The folder itself, or the nearest above it that exists.
QString nearestExisting(QString folder) {
    while (!QFileInfo::exists(folder)) {
        folder = QFileInfo(folder).path();
    }
    return folder;
}

/// Moves the data and then the report, which thus marks a set as whole.
void publish(const QDir& staging, const QString& folder) {
    const QString existing = nearestExisting(folder);
    QDir target(folder);
    auto undo = qScopeGuard([&] {
        for (QString made = folder; made != existing; made = QFileInfo(made).path()) {
            target.rmdir(made);
        }
    });
    const auto failure = [&](int code) {
        return Error(Text::tr("Cannot write %1: %2.").arg(folder, qt_error_string(code)));
    };
    if (!target.mkpath(folder) || !target.rename(staging.filePath(kDataFolder), kDataFolder)) {
        throw failure(errno);
    }
    if (!target.rename(staging.filePath(kReportFile), kReportFile)) {
        const int code = errno;
        target.rename(kDataFolder, staging.filePath(kDataFolder));
        throw failure(code);
    }
    undo.dismiss();
}

} // namespace

void checkDatasetTarget(const DatasetPlan& plan, const QStringList& inputs) {
    if (plan.folder.isEmpty()) {
        throw Error(Text::tr("The folder to write has no name."));
    }
    const QString folder = absolutePath(plan.folder);
    const QFileInfo existing(nearestExisting(folder));
    if (!existing.isDir() || !existing.isWritable()) {
        throw Error(Text::tr("Cannot write %1: %2 is not a folder that you may write to.")
                        .arg(plan.folder, existing.filePath()));
    }
    for (const char* name : {kDataFolder, kReportFile}) {
        if (const QFileInfo taken(folder + u'/' + name); taken.exists() || taken.isSymLink()) {
            throw Error(Text::tr("%1 exists, and is never written over. Remove it, or choose another folder.")
                            .arg(taken.filePath()));
        }
    }
    for (const QString& input : inputs) {
        if (const QFileInfo log(input);
            log.isDir() && (existing.canonicalFilePath() + u'/').startsWith(log.canonicalFilePath() + u'/')) {
            throw Error(
                Text::tr(
                    "%1 is within the log %2, and Kernelscope never writes to one. Choose another folder.")
                    .arg(plan.folder, input));
        }
    }
    if (plan.format == DatasetPlan::Format::Parquet) {
        findDuckDb();
    }
}

DatasetReport exportDataset(DatasetPlan plan, const std::function<void(double)>& onProgress,
                            const std::stop_token& stop) {
    constexpr double kShareOfChecks = 0.2;
    QStringList inputs;
    for (const DatasetPlan::Stage& stage : plan.stages) {
        for (const FilteredRun& source : stage.sources) {
            inputs << source.run->info.path;
            if (source.run->logged->isPartial) {
                throw Error(Text::tr("Only a part of %1 has been read. Reload it first.").arg(source.name));
            }
        }
    }
    checkDatasetTarget(plan, inputs);
    // From the store itself: a verdict may be newer than a run's own annotations.
    for (DatasetPlan::Stage& stage : plan.stages) {
        for (FilteredRun& source : stage.sources) {
            source = sameEpisodesIn(
                withStoredAnnotations(*source.run, Numbers::Claimed, plan.tasksFolder, {}, stop), source);
        }
    }
    ValidatedSet set = validateDataset(plan, [&](double share) { onProgress(kShareOfChecks * share); }, stop);

    // On the target's file system, so that the finished set only has to be renamed.
    const QString folder = absolutePath(plan.folder);
    const QTemporaryDir staging(nearestExisting(folder) + "/.kernelscope-XXXXXX");
    if (!staging.isValid()) {
        throw Error(Text::tr("Cannot write %1: %2.").arg(plan.folder, staging.errorString()));
    }
    set.report.shards = writeShards(
        plan, set.picks, staging.path(),
        [&](double share) { onProgress(kShareOfChecks + (1 - kShareOfChecks) * share); }, stop);
    QFile report(staging.filePath(kReportFile));
    const std::string json = set.report.toJson();
    if (!report.open(QIODevice::WriteOnly) || report.write(json.data(), std::ssize(json)) < 0 ||
        !report.flush()) {
        throw Error(Text::tr("Cannot write %1: %2.").arg(plan.folder, whyNotWritten(report)));
    }
    throwIfCancelled(stop);
    publish(staging.path(), folder);
    return set.report;
}

QString usualStageName(const QString& path, const QStringList& taken) {
    const QFileInfo log(unpackedName(absolutePath(path)));
    const QString own = log.isDir() ? log.fileName() : log.completeBaseName();
    QString name = taken.contains(own) ? log.dir().dirName() + u'/' + own : own;
    for (int number = 2; taken.contains(name); ++number) {
        name = own + u'-' + QString::number(number);
    }
    return name;
}

} // namespace ks
