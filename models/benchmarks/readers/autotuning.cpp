#include "models/benchmarks/readers/labels.h"
#include "models/benchmarks/readers/results_file.h"
#include "models/core/files/beside.h"
#include "models/core/files/packed_name.h"
#include "models/core/format.h"
#include "models/core/json/json_document.h"
#include "models/core/log_format.h"
#include "models/core/strings.h"

#include <QDir>
#include <QRegularExpression>

namespace ks {
namespace {

QStringList numberedFiles(const QDir& folder, const QString& stem, const QString& suffix) {
    const QRegularExpression pattern(QStringLiteral(R"(\A%1-\d+\.%2(?:\.gz|\.zst)?\z)").arg(stem, suffix));
    QStringList names = storedNames(folder.path(), stem + "-*").filter(pattern);
    std::ranges::sort(names, isNaturallyBefore);
    for (QString& name : names) {
        name = folder.filePath(name);
        checkNotHidden(folder.path(), name);
    }
    return names;
}

std::optional<QStringList> claimAutotuning(const QString& path) {
    static const QRegularExpression configSuffix(R"(-C\d+\z)");
    const QDir folder(path);
    const bool hasConfig = QFile::exists(storedPath(folder.filePath("config.json")));
    const bool hasName = QDir(folder.absolutePath()).dirName().contains(configSuffix);
    const auto hasJobs = [&] {
        return !numberedFiles(folder, "results", "csv").isEmpty() ||
               !numberedFiles(folder, "errors", "json").isEmpty();
    };
    const bool isOne = (hasConfig && hasName) || ((hasConfig || hasName) && hasJobs());
    return isOne ? std::optional(QStringList{path}) : std::nullopt;
}

Snapshot describe(const QDir& folder, BenchmarkBuilder& builder) {
    static const QRegularExpression place(R"((?:/(\d{4}-\d\d-\d\d)/([\d:-]+))?/(([^/]*?)(?:-(C\d+))?)\z)");
    const auto match = place.match(QDir::cleanPath(folder.absolutePath()));
    Snapshot snapshot{.experiment = match.captured(4),
                      .started =
                          (match.captured(1) + u' ' + match.captured(2).replace(u'-', u':')).trimmed()};
    snapshot.name = joinParts({match.captured(3), snapshot.started});
    builder.readJsonIfPresent(folder.filePath("config.json"), [&](JsonDocument&, JsonSpan root) {
        const JsonSpan autotuner = JsonObject(root)["autotuner"];
        // The omitted keys tell replicas of one config apart.
        snapshot.config =
            autotuner.isObject()
                ? settingsText(autotuner)
                : settingsText(root, {"experiment", "working_directory", "seed", "num_replicas", "executor"});
    });
    snapshot.config = orElse(snapshot.config, orElse(match.captured(5), match.captured(3)));
    return snapshot;
}

void readErrors(const QString& file, BenchmarkBuilder& builder) {
    builder.readJsonIfPresent(file, [&](JsonDocument& document, JsonSpan root) {
        for (const JsonMember& job :
             root.isArray() ? document.membersOf(root) : std::vector{JsonMember{{}, root}}) {
            const JsonObject error(job.value);
            builder.addFailure({.kind = error["error_type"].qtext(),
                                .message = error["error_message"].qtext(),
                                .own = compilerGymCase(error["benchmark"].qtext())});
        }
    });
}

void readFolders(const QStringList& paths, BenchmarkBuilder& builder) {
    builder.log().kind = BenchmarkLog::Kind::Autotuning;
    for (qsizetype done = 0; const QString& path : paths) {
        builder.reportProgress(shareOf(done++, paths.size()));
        const QDir folder(path);
        builder.beginSnapshot(describe(folder, builder));
        for (const QString& file : numberedFiles(folder, "results", "csv")) {
            builder.tolerate(file, [&] { readResultsFile(file, builder); });
        }
        for (const QString& file : numberedFiles(folder, "errors", "json")) {
            readErrors(file, builder);
        }
    }
}

} // namespace

extern const Format kAutotuningFormat{.key = "compilergym_autotuning",
                                      .title = "CompilerGym autotuning",
                                      .claimFolder = claimAutotuning,
                                      .readBenchmark = readFolders,
                                      .gathers = true};

} // namespace ks
