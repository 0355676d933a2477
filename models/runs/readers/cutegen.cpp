#include "models/core/bilingual_text.h"
#include "models/core/error.h"
#include "models/core/files/packed_name.h"
#include "models/core/json/probe.h"
#include "models/core/log_format.h"
#include "models/core/strings.h"
#include "models/runs/readers/nsight_metrics.h"
#include "models/runs/readers/run_builder.h"

#include <QDateTime>
#include <QDir>
#include <QRegularExpression>
#include <QTimeZone>

#include <algorithm>

namespace ks {
namespace {

/// A turn's file is named <depth>_<time>.json.
struct TurnName {
    int depth = kNone;
    QString time;

    static TurnName of(const QString& path) {
        static const QRegularExpression pattern(R"((?:^|/)(\d{1,9})_(\d{8}[-_]\d{6}[^/]*)\.json$)");
        const auto match = pattern.match(unpackedName(path));
        return match.hasMatch() ? TurnName{match.captured(1).toInt(), match.captured(2)} : TurnName{};
    }
};

QStringList turnFilesIn(const QDir& folder) {
    std::vector<std::tuple<QString, int, QString>> found;
    for (const QString& file : storedNames(folder.path(), "*_*.json")) {
        if (const TurnName name = TurnName::of(file); name.depth != kNone) {
            found.emplace_back(name.time, name.depth, folder.filePath(file));
        }
    }
    std::ranges::sort(found);
    QStringList files;
    for (const auto& [time, depth, path] : found) {
        files << path;
    }
    return files;
}

Stage stageOf(JsonSpan errorType) {
    const QString name = errorType.qtext().trimmed().toUpper();
    if (name == u"PASS") {
        return Stage::Correct;
    }
    if (name == u"COMPILE") {
        return Stage::CompileError;
    }
    // It names the check that failed.
    if (name == u"CORRECT") {
        return Stage::WrongOutput;
    }
    return name.isEmpty() || name == u"NONE" ? Stage::NotEvaluated : Stage::Unknown;
}

void addFailedTries(JsonSpan history, TurnText& turn) {
    int number = 0;
    for (const JsonMember& member : history.children().members) {
        const JsonObject attempt(member.value);
        const Stage stage = stageOf(attempt["error_type"]);
        turn.messages.push_back({TextPart::FailedTries, attempt["msg"].text(),
                                 "Try " + std::to_string(++number) + ": " + stageKey(stage), stage});
        turn.addMessage(TextPart::FailedTries,
                        "```python\n" + withFinalNewline(attempt["src"].text()) + "```");
        for (const JsonMember& fix : attempt["fix"].children().members) {
            turn.messages.push_back({TextPart::FailedTries, fix.value.text()});
        }
    }
}

class CutegenText : public TextReader {
public:
    TurnText read(const Episode& episode, int index) const override {
        const std::string bytes = episode.turn(index).record.read();
        const JsonObject node(JsonSpan::first(skipToJson(bytes)));
        TurnText text;
        text.record = validUtf8(bytes);
        text.addFile(node["src"].text());
        text.reference = node["ref"].text();
        addFailedTries(node["history"], text);
        const JsonObject metadata = node.object("metadata");
        std::string feedback =
            withFinalNewline(metadata["compile"].text()) + withFinalNewline(metadata["correct"].text());
        // The profiler's advice goes first, since its full output starts with a page of set-up.
        for (const JsonMember& kind : metadata.object("nsight_metrics")["advice"].children().members) {
            for (const JsonMember& advice : kind.value.children().members) {
                // It repeats for each profiled launch.
                const std::string line = kind.key + ": " + withFinalNewline(advice.value.text());
                feedback += contains(feedback, line) ? "" : line;
            }
        }
        if (metadata["profile_stdout"].isTruthy()) {
            feedback += (feedback.empty() ? "" : "\n") + metadata["profile_stdout"].text();
        }
        text.addMessage(TextPart::Feedback, std::move(feedback));
        return text;
    }
};

bool isTurn(const JsonObject& node) {
    return node.has("src") && node.has("ref") && (node.has("error_type") || node.has("ref_time"));
}

/// Adds the turn in `file` to `draft`. Throws Error if the file is no whole turn.
void readTurn(const QString& file, EpisodeDraft& draft, RunBuilder& builder) {
    const auto source = Source::open(file, builder.stop());
    const std::string bytes = source->readAll();
    const JsonSpan root = JsonSpan::first(skipToJson(bytes));
    if (root.isTooDeep()) {
        throw Error(BilingualText::tr("Cannot read %1: %2").arg(file, whyUnreadable(root.bytes())));
    }
    const JsonObject node(root);
    if (!root.isWhole() || root.children().fault != nullptr || !isTurn(node)) {
        throw Error(BilingualText::tr("%1 is cut off, damaged or not a cutegen turn.").arg(file));
    }
    const JsonObject metadata = node.object("metadata");
    Turn turn;
    turn.record = TextHandle::of(source, source->begin(), bytes);
    turn.stage = stageOf(node["error_type"]);
    turn.referenceMs = measured(node.object("ref_time")["mean"].number());
    turn.kernelMs = measured(node.object("time")["mean"].number());
    turn.noise = {static_cast<float>(node.object("time")["std"].number()),
                  static_cast<float>(node.object("ref_time")["std"].number())};
    turn.metrics = nsightMetrics(metadata.object("nsight_metrics")["sections"], builder);
    turn.flags.setFlag(Flag::OutOfMemory,
                       !turn.isCorrect() && mentionsOutOfMemory(metadata["correct"].bytes()));
    if (turn.stage == Stage::Unknown) {
        builder.warn(
            {.message = BilingualText::tr("The stage \"%1\" is unknown; such turns are counted apart.")
                            .arg(excerpt(node["error_type"].qtext())),
             .file = file});
    }
    draft.turns.push_back(turn);
    draft.hardware = draft.hardware.isEmpty() ? metadata["hardware"].qtext() : draft.hardware;
}

bool isCutegen(const Probe& probe) {
    return isTurn(JsonObject(probe.root()));
}

/// A run's folder of problems, or one problem's folder of turns.
std::optional<QStringList> claimCutegen(const QString& folder) {
    const QDir dir(folder);
    QStringList files = turnFilesIn(dir);
    QStringList problems = dir.entryList({"*.py"}, QDir::Dirs);
    std::ranges::sort(problems, isNaturallyBefore);
    for (const QString& problem : problems) {
        files += turnFilesIn(dir.filePath(problem));
    }
    return files.isEmpty() ? std::nullopt : std::optional(files);
}

void readCutegenLog(const QStringList& files, RunBuilder& builder) {
    builder.info().text = std::make_shared<const CutegenText>();
    builder.suggestLevelFromPath(QFileInfo(files[0]).absolutePath());
    for (qsizetype next = 0; next < files.size();) {
        const QDir problem = QFileInfo(files[next]).absoluteDir();
        EpisodeDraft draft{.task = TaskId::parse(problem.dirName())};
        if (const QDate day = QDate::fromString(TurnName::of(files[next]).time.left(8), u"yyyyMMdd");
            day.isValid()) {
            draft.unixTime = static_cast<double>(day.startOfDay(QTimeZone::utc()).toSecsSinceEpoch());
        }
        do {
            try {
                readTurn(files[next], draft, builder);
            } catch (const Error& error) {
                builder.warn({.message = skipped(error.bilingual())});
            }
            throwIfCancelled(builder.stop());
            ++next;
        } while (next < files.size() && TurnName::of(files[next]).depth != 0 &&
                 QFileInfo(files[next]).absolutePath() == problem.path());
        if (!draft.turns.empty()) {
            builder.append({.drafts = {std::move(draft)}}, shareOf(next, files.size()));
        }
    }
}

} // namespace

extern const Format kCutegenFormat{"cutegen", "cutegen", isCutegen, claimCutegen, readCutegenLog};

} // namespace ks
