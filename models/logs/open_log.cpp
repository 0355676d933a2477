#include "models/logs/open_log.h"

#include "models/benchmarks/readers/builder.h"
#include "models/core/files/folder_entries.h"
#include "models/core/files/packed_name.h"
#include "models/core/json/probe.h"
#include "models/runs/mapping/reader.h"
#include "models/runs/readers/baseline.h"
#include "models/runs/readers/run_builder.h"

namespace ks {

RunPointer RunFiles::read(const LoadOptions& options, const LoadControl& control) const {
    return readUnfinished(options, control)->finish();
}

std::unique_ptr<RunBuilder> RunFiles::readUnfinished(const LoadOptions& options,
                                                     const LoadControl& control) const {
    auto builder =
        std::make_unique<RunBuilder>(RunInfo{.path = path,
                                             .title = runTitle(path),
                                             .formatKey = mapping ? mapping->formatKey : format->key,
                                             .formatTitle = mapping ? mapping->name : format->title},
                                     options, control);
    for (const BilingualText& warning : warnings) {
        builder->warn({.message = warning});
    }
    if (mapping) {
        readMapped(mapping, files, hasTables, *builder);
    } else {
        format->read(files, *builder);
    }
    return builder;
}

void BenchmarkFiles::join(const BenchmarkFiles& other) {
    if (other.format != format || !format->gathers) {
        throw Error(BilingualText::tr("%1 and %2 cannot be read as one log.").arg(path, other.path));
    }
    files += other.files;
    files.removeDuplicates();
    ++joined;
}

BenchmarkPointer BenchmarkFiles::read(const std::stop_token& stop,
                                      const std::function<void(double)>& onProgress) const {
    BenchmarkBuilder builder(
        {.path = path,
         .title = runTitle(path) + (joined > 0 ? QStringLiteral(" +%1").arg(joined) : QString()),
         .formatKey = format->key,
         .formatTitle = format->title,
         .files = files},
        stop, onProgress);
    format->readBenchmark(files, builder);
    return builder.finish();
}

Log openLog(const QString& path, const QString& mappingPath, const std::stop_token& stop) {
    const Location found = locate(path, mappingPath, stop);
    return found.format != nullptr && found.format->readBenchmark != nullptr ? Log(BenchmarkFiles{found})
                                                                             : RunFiles{found};
}

RunFiles runIn(const Log& log) {
    if (const auto* benchmark = std::get_if<BenchmarkFiles>(&log)) {
        throw Error(BilingualText::tr("%1 is a benchmark log, so it has no episodes or kernels.")
                        .arg(benchmark->path));
    }
    return std::get<RunFiles>(log);
}

BenchmarkFiles benchmarkIn(const Log& log) {
    if (const auto* run = std::get_if<RunFiles>(&log)) {
        throw Error(BilingualText::tr("%1 is a run of episodes, not a benchmark log.").arg(run->path));
    }
    return std::get<BenchmarkFiles>(log);
}

OpenedLog::OpenedLog(const QString& path, const QString& mappingPath, const std::stop_token& stop)
    : stamp_(FileStamp::of(path)) {
    try {
        log_ = openLog(path, mappingPath, stop);
        isSeveralRuns_ = !isBenchmark() && std::get<RunFiles>(log_).isOneOfSeveral;
    } catch (const Cancelled&) {
        throw;
    } catch (const std::exception& error) {
        failure_ = std::current_exception();
        isSeveralRuns_ = dynamic_cast<const SeveralRuns*>(&error) != nullptr;
    }
}

const Log& OpenedLog::log() const {
    if (failure_) {
        std::rethrow_exception(failure_);
    }
    return log_;
}

QStringList baselinesBeside(const QString& path, const std::stop_token& stop) {
    const QFileInfo run(path);
    const QDir folder(run.isDir() ? path : run.path());
    QStringList found;
    for (const FolderEntry& entry : entriesIn(folder.path())) {
        throwIfCancelled(stop);
        try {
            if (!entry.isFolder && unpackedName(entry.name).endsWith(u".json") &&
                Baseline::recognises(
                    Probe(*Source::peek(folder.filePath(entry.name), Probe::kFirstLookBytes, stop),
                          Probe::kFirstLookBytes))) {
                found << QFileInfo(folder, entry.name).absoluteFilePath();
            }
        } catch (const Error&) {
            continue; // A neighbour that cannot be read is simply not offered.
        }
    }
    return found;
}

QString runTitle(const QString& path) {
    const QFileInfo info(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    const bool generic =
        QStringList{"eval_results", "gen_results", "results", "result", "progress", "benchmark"}.contains(
            QFileInfo(unpackedName(info.fileName())).completeBaseName());
    return generic ? info.dir().dirName() + u'/' + info.fileName() : info.fileName();
}

} // namespace ks
