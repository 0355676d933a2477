#include "models/core/bilingual_text.h"
#include "models/core/error.h"
#include "models/core/files/beside.h"
#include "models/core/files/packed_name.h"
#include "models/core/format.h"
#include "models/core/json/json_document.h"
#include "models/core/json/json_repair.h"
#include "models/core/json/probe.h"
#include "models/core/log_format.h"
#include "models/core/strings.h"
#include "models/runs/readers/kernelbench_entry.h"
#include "models/runs/readers/kernelbench_folder.h"
#include "models/runs/readers/own_results.h"
#include "models/runs/readers/record_scanner.h"
#include "models/runs/readers/run_builder.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace ks {
namespace {

/// The numeric keys on the way to an entry. The six layouts differ mostly in these.
struct KeyPath {
    int level = kNone; ///< From a key that says "level".
    std::vector<TaskId> keys;
    bool endsInList = false;
    int depth = 0;
};

bool isRow(const JsonObject& object) {
    return object.has("eval_result") ||
           (object.has("status") && object.has("problem_id") && !object.has("compiled"));
}

bool isEntry(const JsonObject& object) {
    return isRow(object) || KernelBenchEntry::recognises(object);
}

bool namesItsProblem(const JsonObject& entry) {
    return isEntry(entry) && (entry.has("problem_id") || entry.has("task_id"));
}

using Members = std::function<std::vector<JsonMember>(JsonSpan)>;
using Visit = std::function<void(JsonSpan, const KeyPath&)>;

/// Visits each entry, and each other value that stands where an entry should.
void walk(JsonSpan value, const KeyPath& path, const Members& membersOf, const Visit& visit) {
    constexpr int kMaxDepth = 5;
    const JsonObject object(value);
    if (isEntry(object) || path.depth > kMaxDepth || (!value.isObject() && !value.isArray())) {
        visit(value, path);
        return;
    }
    bool descended = false;
    for (const JsonMember& member : membersOf(value)) {
        KeyPath inner = path;
        ++inner.depth;
        inner.endsInList = value.isArray();
        const QString key = toQString(member.key);
        if (TaskId id = TaskId::parse(key); id.problem != kNone) {
            inner.keys.push_back(std::move(id));
        } else if (const int level = parseLevel(key); level != kNone) {
            inner.level = level;
        } else if (value.isObject() && key != u"results") {
            continue;
        }
        descended = true;
        walk(member.value, inner, membersOf, visit);
    }
    if (!descended && value.isObject() && path.depth > 0) {
        visit(value, path);
    }
}

/// Reads the task and the sample off the keys: [problem], [problem, sample], [level, problem, sample];
/// or [level, problem] where a list follows or the entry's own problem says so.
void applyKeys(const KeyPath& path, const JsonObject& entry, EpisodeDraft& draft) {
    const std::vector<TaskId>& keys = path.keys;
    const bool secondIsProblem =
        keys.size() == 2 && (path.endsInList || (entry["problem_id"].index() == keys[1].problem &&
                                                 keys[0].problem != keys[1].problem));
    const std::size_t problemAt = keys.size() >= 3 || secondIsProblem ? 1 : 0;
    if (problemAt < keys.size()) {
        draft.task = keys[problemAt];
    }
    if (problemAt + 1 < keys.size()) {
        draft.episode.sample = keys[problemAt + 1].problem;
    }
    if (draft.task.level == kNone) {
        draft.task.level = problemAt == 1 ? keys[0].problem : path.level;
    }
}

void applyOwnIds(const JsonObject& entry, EpisodeDraft& draft) {
    for (const char* key : {"task_id", "problem_name", "problem_id"}) {
        const int number = entry[key].index();
        const TaskId own = number != kNone ? TaskId{.problem = number} : TaskId::parse(entry[key].qtext());
        draft.task.level = own.level != kNone ? own.level : draft.task.level;
        draft.task.problem = own.problem != kNone ? own.problem : draft.task.problem;
        draft.task.name = own.name.isEmpty() ? draft.task.name : own.name;
    }
    if (const int level =
            entry["level"].isString() ? parseLevel(entry["level"].qtext()) : entry["level"].index();
        level != kNone) {
        draft.task.level = level;
    }
    const QString solution = entry["solution_id"].qtext();
    draft.labels.solution = solution;
    for (const int sample :
         {toIndex(parseNumber(solution.section(u'_', -1).toStdString())), entry["sample_id"].index()}) {
        draft.episode.sample = sample != kNone ? sample : draft.episode.sample;
    }
}

Stage stageOfUnevaluatedRow(const JsonObject& row) {
    const QString status = row["status"].qtext().trimmed().toLower();
    if (status == u"static_failed" || status == u"extraction_failed") {
        return Stage::Rejected;
    }
    if (status.contains(u"timeout")) {
        return Stage::Timeout;
    }
    return status.contains(u"fail") || status.contains(u"error") ? Stage::HarnessError : Stage::NotEvaluated;
}

EpisodeDraft draftOfEntry(JsonSpan value, const KeyPath& path) {
    if (!isValidJson(value.bytes())) {
        throw Error(value.isObject() ? whyUnreadable(value.bytes()) : BilingualText::tr("not valid JSON."));
    }
    const JsonObject object(value);
    // Too little to tell the format by. But among results it is one more, and must count against the run.
    const bool isBareError = !isEntry(object) && !object["error"].qtext().isEmpty() &&
                             (object.has("problem_id") || !path.keys.empty());
    if (!isEntry(object) && !isBareError) {
        throw Error(BilingualText::tr("not a KernelBench result."));
    }
    EpisodeDraft draft;
    applyKeys(path, object, draft);
    applyOwnIds(object, draft);
    if (draft.task.problem == kNone && draft.task.name.isEmpty()) {
        throw Error(BilingualText::tr("the result does not say which problem it is for."));
    }
    const KernelBenchEntry entry(isRow(object) ? object["eval_result"] : value);
    Turn turn = entry.turn();
    if (isRow(object)) {
        const Stage byStatus = stageOfUnevaluatedRow(object);
        turn.stage = byStatus == Stage::Rejected || turn.stage == Stage::NotEvaluated ? byStatus : turn.stage;
    } else if (isBareError) {
        turn.stage = Stage::HarnessError;
    }
    turn.loggedNumber = draft.episode.sample;
    draft.turns = {turn};
    OwnResults::of(object).addTo(draft);
    draft.turns.back().dropSpeedupIfTimedAtZero(entry.loggedRuntime());
    draft.hardware = entry.hardware();
    draft.labels.timingMethod = entry.timingMethod();
    draft.labels.model = orElse(object["model_name"].qtext(),
                                object["model"].isString() ? object["model"].qtext() : QString());
    draft.unixTime = measured(object["timestamp"].number());
    return draft;
}

EpisodeDraft parseRow(std::string_view record, BilingualTexts& /*notes*/) {
    const JsonSpan row = JsonSpan::first(record);
    if (row.bytes().size() < record.size() || row.isTooDeep()) {
        throw Error(whyUnreadable(record));
    }
    return draftOfEntry(row, {});
}

void scanResults(const std::shared_ptr<const Source>& source, const DraftSink& sink) {
    JsonDocument document(source);
    const auto visit = [&](JsonSpan value, const KeyPath& path) {
        if (!value.isWhole()) {
            return;
        }
        DraftBatch batch;
        try {
            Episode& episode = batch.drafts.emplace_back(draftOfEntry(value, path)).episode;
            episode.record = document.handleOf(value);
            episode.line = document.lineOf(value);
        } catch (const Error& error) {
            batch.warnings.push_back(document.warningAt(value, skipped(error.bilingual())));
        }
        sink(std::move(batch), document.shareBefore(value));
    };
    for (const JsonSpan root : document.roots()) {
        walk(root, {}, [&](JsonSpan container) { return document.membersOf(container); }, visit);
    }
    sink({.warnings = document.faults()}, 1);
}

bool holdsNestedEntries(const Probe& probe) {
    bool found = false;
    walk(
        probe.root(), {}, [](JsonSpan container) { return container.children().members; },
        [&](JsonSpan value, const KeyPath& path) {
            const JsonObject entry(value);
            found =
                found || (path.depth > 0 && (path.keys.empty() ? namesItsProblem(entry) : isEntry(entry)));
        });
    return found;
}

/// Joins the solutions of each task into one episode, in the order of their numbers.
class TurnCollector {
public:
    void add(EpisodeDraft draft) {
        draft.turns.front().record = draft.episode.record;
        const auto [place, isNew] = places_.emplace(draft.task.identity(), drafts_.size());
        if (isNew) {
            draft.episode.sample = kNone;
            draft.labels.solution.clear();
            drafts_.push_back(std::move(draft));
        } else {
            drafts_[place->second].turns.push_back(draft.turns.front());
        }
    }

    DraftBatch take() {
        for (EpisodeDraft& draft : drafts_) {
            std::ranges::stable_sort(draft.turns, {}, &Turn::loggedNumber);
        }
        return {.drafts = std::exchange(drafts_, {})};
    }

private:
    std::map<TaskId::Identity, std::size_t> places_;
    std::vector<EpisodeDraft> drafts_;
};

/// A reply is plain text, as private notes are too, so its name must show that it belongs to the problem.
bool isNamedAfter(int problem, const QString& file) {
    static const QRegularExpression number(R"(problem[_-]?(\d+)|\A(\d+)\.)");
    const auto match = number.match(QFileInfo(QFileInfo(file).canonicalFilePath()).fileName());
    return match.hasMatch() && match.captured(match.lastCapturedIndex()).toInt() == problem;
}

class KernelBenchText : public TextReader {
public:
    KernelBenchText(KernelBenchFolder folder, int assumedLevel)
        : folder_(std::move(folder)), assumedLevel_(assumedLevel) {}

    TurnText read(const Episode& episode, int index) const override {
        const Turn& turn = episode.turn(index);
        const std::string bytes = (turn.record.source ? turn.record : episode.record).read();
        const JsonSpan value = JsonSpan::first(bytes);
        const JsonObject object(value);

        TurnText text;
        text.record = validUtf8(bytes);
        if (const QString reply = findLoggedPath(folder_.path(), object["raw_generation_path"].qtext());
            isSourceBeside(folder_.path(), reply) || (isFileInside(folder_.path(), reply, {"txt", "md"}) &&
                                                      isNamedAfter(episode.task->problem, reply))) {
            text.tolerate([&] { text.addMessage(TextPart::Reply, readTextFile(reply)); });
        }
        text.addMessage(TextPart::Feedback, KernelBenchEntry(object["eval_result"]).feedback() +
                                                KernelBenchEntry(value).feedback());
        // The files keep their names whichever level the user picks.
        const int level = episode.task->level == assumedLevel_ && folder_.levelOfKernelFiles() != kNone
                              ? folder_.levelOfKernelFiles()
                              : episode.task->level;
        const int number = turn.loggedNumber != kNone ? turn.loggedNumber : episode.sample;
        const QString file = orElse(folder_.kernelFile({level, episode.task->problem, number}),
                                    findLoggedPath(folder_.path(), object["generated_kernel_path"].qtext()));
        if (isSourceBeside(folder_.path(), file)) {
            text.tolerate([&] { text.addFile(readTextFile(file), QFileInfo(file).fileName()); });
        } else if (!file.isEmpty()) {
            text.codeNote =
                BilingualText::tr("%1 is not read: it is hidden or no source file, or links to such a file.")
                    .arg(excerpt(QFileInfo(file).fileName()));
        } else {
            text.codeNote = BilingualText::tr("There is no code: %1 is not beside the results.")
                                .arg(QStringLiteral("level_%1_problem_%2_sample_%3_kernel.py")
                                         .arg(std::max(level, 1))
                                         .arg(std::max(episode.task->problem, 1))
                                         .arg(number));
        }
        return text;
    }

private:
    KernelBenchFolder folder_;
    int assumedLevel_;
};

DraftBatch unevaluatedKernels(const KernelBenchFolder& folder) {
    DraftBatch batch;
    for (const auto& [id, file] : folder.kernelFiles) {
        batch.drafts.push_back({.task = {.level = id.level, .problem = id.problem},
                                .episode = {.sample = id.sample},
                                .turns = {Turn{.loggedNumber = id.sample}}});
    }
    return batch;
}

void readResults(const QString& file, const KernelBenchFolder& folder, RunBuilder& builder) {
    TurnCollector collector;
    std::set<std::pair<int, int>> evaluated;
    const DraftSink sink = [&](DraftBatch batch, double share) {
        for (EpisodeDraft& draft : std::exchange(batch.drafts, {})) {
            draft.labels.timingMethod = orElse(draft.labels.timingMethod, folder.timingMethod);
            evaluated.emplace(draft.task.problem, std::max(draft.episode.sample, 0));
            if (folder.solutionsAreTurns && !draft.labels.solution.isEmpty()) {
                builder.takeMetrics(draft);
                collector.add(std::move(draft));
            } else {
                batch.drafts.push_back(std::move(draft));
            }
        }
        builder.append(std::move(batch), share);
    };
    const Probe probe(*Source::peek(file, Probe::kFirstLookBytes, builder.stop()), Probe::kFirstLookBytes);
    if (!holdsNestedEntries(probe) && probe.anyRecord(namesItsProblem)) {
        if (folder.kernelFiles.empty() && !folder.solutionsAreTurns) {
            // Each row stands by itself, so the file can be followed by its new lines alone.
            builder.readRecords({file}, [method = folder.timingMethod](const QString&) {
                return [method](std::string_view record, BilingualTexts& notes) {
                    EpisodeDraft draft = parseRow(record, notes);
                    draft.labels.timingMethod = orElse(draft.labels.timingMethod, method);
                    return draft;
                };
            });
            return;
        }
        const auto source = Source::open(file, builder.stop());
        scanRecords(source, [](const QString&) { return parseRow; }, sink, builder.stop());
        if (const BilingualText damage = source->cutOffWarning(); !damage.isEmpty()) {
            builder.warn({.message = damage});
        }
    } else {
        scanResults(Source::open(file, builder.stop()), sink);
    }
    builder.append(collector.take(), 1);

    const auto left = std::ranges::count_if(folder.kernelFiles, [&](const auto& each) {
        return !evaluated.contains({each.first.problem, each.first.sample});
    });
    if (left > 0) {
        builder.warn({.message = BilingualText::tr("Not counted: %Ln kernel file(s) without a result.",
                                                   nullptr, static_cast<int>(left))});
    }
}

/// Whether a fork has put more in an entry than this reader would take: a mapping can ask what it means.
bool needsMapping(JsonSpan value) {
    const JsonObject entry(value);
    const auto hasAny = [&](std::initializer_list<const char*> keys) {
        return std::ranges::any_of(keys, [&](const char* key) { return entry[key].isSet(); });
    };
    if (!isEntry(entry) || entry.has("eval_result")) {
        return false;
    }
    const OwnResults own = OwnResults::of(entry);
    const bool isTimed = isKnown(own.speedup) || isKnown(own.kernelMs);
    if (isRow(entry)) {
        return isTimed || own.hasOtherTime || hasAny({"correct", "correctness", "passed"});
    }
    return hasAny({"round", "turn", "iteration", "iter"}) ||
           (own.hasOtherTime && !isTimed && !isKnown(KernelBenchEntry(value).turn().kernelMs));
}

bool givesWay(const Probe& probe) {
    bool found = std::ranges::any_of(probe.records(), needsMapping);
    walk(
        probe.root(), {}, [](JsonSpan container) { return container.children().members; },
        [&](JsonSpan value, const KeyPath&) { found = found || (value.isWhole() && needsMapping(value)); });
    return found;
}

bool givesWay(const QString& file) {
    try {
        return givesWay(Probe(*Source::peek(file, Probe::kFirstLookBytes), Probe::kFirstLookBytes));
    } catch (const Error&) {
        return false; // Reading it will say what is wrong.
    }
}

bool isKernelBench(const Probe& probe) {
    return (holdsNestedEntries(probe) || probe.anyRecord(namesItsProblem)) && !givesWay(probe);
}

std::optional<QStringList> claimKernelBench(const QString& folder) {
    const QDir dir(folder);
    if (const QString results = storedPath(dir.filePath("eval_results.json")); QFile::exists(results)) {
        return givesWay(results) ? std::nullopt : std::optional(QStringList{results});
    }
    const bool onlyKernels = !storedNames(folder, "level_*_problem_*_kernel.py").isEmpty() &&
                             dir.entryList({"*.json*"}, QDir::Files, QDir::NoSort).isEmpty();
    return onlyKernels ? std::optional(QStringList()) : std::nullopt;
}

void readKernelBenchLog(const QStringList& files, RunBuilder& builder) {
    RunInfo& info = builder.info();
    const KernelBenchFolder folder(files.isEmpty() ? info.path : QFileInfo(files[0]).path());
    info.takesBaseline = true;
    info.model = folder.model;
    info.precision = folder.precision;
    builder.suggestLevel(folder.configuredLevel, BilingualText::tr("the run's configuration"));
    builder.suggestLevel(folder.levelOfKernelFiles(), BilingualText::tr("the kernel files"));
    builder.suggestLevelFromPath(files.value(0, info.path));
    info.text = std::make_shared<const KernelBenchText>(folder, info.assumedLevel);
    for (const Warning& warning : folder.warnings) {
        builder.warn(warning);
    }
    if (files.isEmpty()) {
        builder.append(unevaluatedKernels(folder), 1);
    } else {
        readResults(files[0], folder, builder);
    }
}

} // namespace

extern const Format kKernelBenchFormat{"kernelbench", "KernelBench", isKernelBench, claimKernelBench,
                                       readKernelBenchLog};

} // namespace ks
