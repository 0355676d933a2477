// FlashInfer's and SOL-ExecBench's traces. A mapping reads their numbers; their code lies in other files.

#include "models/core/error.h"
#include "models/core/files/beside.h"
#include "models/core/json/probe.h"
#include "models/core/log_format.h"
#include "models/core/strings.h"
#include "models/runs/mapping/fit.h"
#include "models/runs/mapping/library.h"
#include "models/runs/mapping/mapped_text.h"
#include "models/runs/mapping/reader.h"
#include "models/runs/readers/run_builder.h"

#include <QDir>

namespace ks {
namespace {

const MappingPointer& traceMapping() {
    static const MappingPointer mapping = builtInMapping("flashinfer_trace");
    return mapping;
}

bool isTraceSet(const QString& folder) {
    const auto has = [&](const char* name) { return QFileInfo(folder + u'/' + name).isDir(); };
    return has("traces") && (has("solutions") || has("definitions"));
}

/// The set that a trace is part of, or else its own folder.
QString setOf(const QString& trace) {
    const QString path = QFileInfo(trace).absoluteFilePath();
    const QString above = path.left(std::max<qsizetype>(0, path.lastIndexOf("/traces/")));
    return !above.isEmpty() && isTraceSet(above) ? above : QFileInfo(path).path();
}

class TraceText : public TextReader {
public:
    TraceText(std::shared_ptr<const TextReader> ofTrace, QString folder)
        : ofTrace_(std::move(ofTrace)), folder_(std::move(folder)) {}

    TurnText read(const Episode& episode, int turn) const override {
        std::call_once(isIndexed_, &TraceText::index, this);
        TurnText text = ofTrace_->read(episode, turn);
        const std::string solution = jsonOf(episode.task->definition, episode.labels->solution);
        const JsonObject fields(JsonSpan::first(solution));
        text.files = sourcesIn(fields["sources"]);
        if (text.files.empty()) {
            text.codeNote = BilingualText::tr("There is no code: the solution %1 is not beside the traces.")
                                .arg(excerpt(episode.labels->solution));
        }
        const std::string definition = jsonOf({}, episode.task->definition);
        text.reference = JsonObject(JsonSpan::first(definition))["reference"].text();
        text.trace = {definition, std::string(fields["spec"].bytes()),
                      std::string(JsonObject(JsonSpan::first(text.record))["workload"].bytes()), folder_};
        return text;
    }

private:
    std::string jsonOf(const QString& definition, const QString& name) const {
        const QString file = files_.value({definition, name});
        return file.isEmpty() ? std::string() : readTextFile(file);
    }

    /// A file's name need not be that of what it holds.
    void index() const {
        for (const char* pattern :
             {"solutions/**/*.json", "definitions/**/*.json", "solution*.json", "definition*.json"}) {
            for (const QString& file : FilePattern(pattern).filesIn(folder_, {})) {
                try {
                    const std::string text =
                        isFileInside(folder_, file, {"json"}) ? readTextFile(file) : std::string();
                    if (const JsonObject own(JsonSpan::first(text));
                        own.has("sources") || own.has("reference")) {
                        files_.insert({own["definition"].qtext(), own["name"].qtext()}, file);
                    }
                } catch (const Error&) {
                    continue; // Its turns say that they have no code.
                }
            }
        }
    }

    std::shared_ptr<const TextReader> ofTrace_;
    QString folder_;
    mutable std::once_flag isIndexed_;
    mutable QHash<std::pair<QString, QString>, QString>
        files_; ///< By definition and name; a definition has only the name.
};

bool isTrace(const Probe& probe) {
    const Fit fit = Fit::of(*traceMapping(), probe);
    return fit.isUsable() && !fit.isTable;
}

std::optional<QStringList> claimTraceSet(const QString& folder) {
    const QFileInfo own(QDir::cleanPath(QFileInfo(folder).absoluteFilePath()));
    const bool isItsTraces = own.fileName() == u"traces" && isTraceSet(own.path());
    if (!isItsTraces && !isTraceSet(folder)) {
        return std::nullopt;
    }
    const QStringList files =
        FilePattern(isItsTraces ? "**/*.jsonl" : "traces/**/*.jsonl").filesIn(folder, {});
    return files.isEmpty() ? std::nullopt : std::optional(files);
}

void readTraces(const QStringList& files, RunBuilder& builder) {
    readMapped(traceMapping(), files, false, builder, [&](std::shared_ptr<const TextReader> ofTrace) {
        return std::make_shared<const TraceText>(std::move(ofTrace), setOf(files.first()));
    });
}

} // namespace

extern const Format kTraceSetFormat{"flashinfer_trace", "FlashInfer or SOL-ExecBench trace", isTrace,
                                    claimTraceSet, readTraces};

} // namespace ks
