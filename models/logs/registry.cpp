#include "models/logs/registry.h"

#include "models/benchmarks/readers/builder.h"
#include "models/core/bilingual_text.h"
#include "models/core/files/packed_name.h"
#include "models/core/json/probe.h"
#include "models/logs/locate.h"
#include "models/logs/recogniser.h"
#include "models/logs/run_follower.h"
#include "models/runs/readers/baseline.h"

#include <array>

namespace ks {
namespace {

constexpr std::array kFormats{&kKernelEnvFormat,   &kAgenticFormat,    &kCutegenFormat,
                              &kKernelBenchFormat, &kLigerFormat,      &kLigerHistoryFormat,
                              &kCompilerGymFormat, &kAutotuningFormat, &kRayTuneFormat,
                              &kPrecisionFormat,   &kNvBenchFormat,    &kGoogleBenchmarkFormat};

} // namespace

std::span<const Format* const> allFormats() {
    return kFormats;
}

SeveralRuns::SeveralRuns(const QString& folder, QStringList paths)
    : Error(BilingualText::tr("The folder %1 holds several logs. Open one of them:").arg(folder)),
      paths_(std::move(paths)) {}

BaselineInsteadOfRun::BaselineInsteadOfRun(const QString& path)
    : Error(BilingualText::tr(
                "%1 is a KernelBench baseline file: it has reference times but no kernels. Open a run, and "
                "choose this file as its baseline.")
                .arg(path)) {}

BenchmarkInsteadOfRun::BenchmarkInsteadOfRun(const QString& path)
    : Error(BilingualText::tr("%1 is a benchmark log, so it has no episodes or kernels.").arg(path)) {}

bool holdsBenchmark(const QString& path, const QString& mappingPath) {
    return locate(path, mappingPath, {}).isBenchmark();
}

QString formatKeyOf(const QString& file, const std::stop_token& stop) {
    try {
        const Location found = Recogniser({}, Recogniser::Saved::Ignored).recognise(file, stop);
        return found.mapping ? found.mapping->formatKey : found.format->key;
    } catch (const Error&) {
        return {};
    }
}

BenchmarkPointer loadBenchmark(const QStringList& paths, const LoadControl& control) {
    Location location = locate(paths.first(), {}, control.stop);
    if (!location.isBenchmark()) {
        throw Error(BilingualText::tr("%1 is a run of episodes, not a benchmark log.").arg(paths.first()));
    }
    for (const QString& path : paths.mid(1)) {
        const Location more = locate(path, {}, control.stop);
        if (more.format != location.format || !more.format->gathers) {
            throw Error(BilingualText::tr("%1 and %2 cannot be read as one log.").arg(paths.first(), path));
        }
        location.files += more.files;
    }
    location.files.removeDuplicates();
    BenchmarkBuilder builder(
        {.path = location.path,
         .title = runTitle(location.path) +
                  (paths.size() > 1 ? QStringLiteral(" +%1").arg(paths.size() - 1) : QString()),
         .formatKey = location.format->key,
         .formatTitle = location.format->title,
         .files = location.files},
        control.stop, [&](double share) {
            if (control.onProgress) {
                control.onProgress(nullptr, share);
            }
        });
    location.format->readBenchmark(location.files, builder);
    return builder.finish();
}

RunPointer loadRun(const QString& path, const LoadOptions& options, const LoadControl& control) {
    return RunFollower(path).load(options, control);
}

QStringList baselinesBeside(const QString& path, const std::stop_token& stop) {
    const QFileInfo run(path);
    QStringList found;
    for (const QFileInfo& entry : entriesOf(run.isDir() ? path : run.path(), QDir::Files)) {
        throwIfCancelled(stop);
        try {
            if (unpackedName(entry.fileName()).endsWith(u".json") &&
                Baseline::recognises(Probe(*Source::peek(entry.filePath(), Probe::kFirstLookBytes, stop),
                                           Probe::kFirstLookBytes))) {
                found << entry.absoluteFilePath();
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
