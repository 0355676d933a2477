#include "models/core/bilingual_text.h"
#include "models/core/json/json_document.h"
#include "models/core/json/json_repair.h"
#include "models/core/json/probe.h"
#include "models/core/log_format.h"
#include "models/core/strings.h"
#include "models/runs/readers/code_extraction.h"
#include "models/runs/readers/kernelbench_entry.h"
#include "models/runs/readers/run_builder.h"

#include <QDateTime>
#include <QTimeZone>

#include <algorithm>

namespace ks {
namespace {

/// A problem without turns is its own single turn.
std::vector<JsonSpan> turnsOf(JsonSpan problem) {
    const JsonSpan list = JsonObject(problem)["turns"];
    if (!list.isArray()) {
        return {problem};
    }
    std::vector<JsonSpan> turns;
    for (const JsonMember& member : list.children().members) {
        turns.push_back(member.value);
    }
    return turns;
}

std::string referenceIn(std::string_view prompt) {
    constexpr std::string_view kOpening = "You are given the following architecture:";
    const std::size_t opening = prompt.find(kOpening);
    const std::size_t end = prompt.find("Note: The kernels", opening);
    if (end == kNotFound) {
        return {};
    }
    const std::size_t start = opening + kOpening.size();
    const std::string_view part = trimmed(prompt.substr(start, end - start));
    return std::string(part.starts_with("```") ? extractCode(part) : part);
}

TurnText textOf(JsonSpan record, const std::string& reference) {
    const JsonObject turn(record);
    TurnText text;
    text.reference = reference;
    const std::string reply = turn["raw_response"].text();
    text.addMessage(TextPart::Prompt, turn["prompt"].text());
    text.addMessage(TextPart::Reply, reply);
    text.addFile(turn["extracted_code"].isSet() ? turn["extracted_code"].text()
                                                : std::string(extractCode(reply)));
    std::string feedback = turn["feedback"].text();
    // The feedback that the model got often leaves out why it failed.
    if (const std::string details = KernelBenchEntry(turn["eval"]).feedback(); !details.empty()) {
        feedback += (feedback.empty() ? "From the evaluator:\n" : "\n\nFrom the evaluator:\n") + details;
    }
    text.addMessage(TextPart::Feedback, std::move(feedback));
    return text;
}

class AgenticText : public TextReader {
public:
    TurnText read(const Episode& episode, int index) const override {
        const std::string bytes = episode.record.read();
        const JsonSpan problem = JsonSpan::first(bytes);
        const JsonSpan record =
            index == kNone ? problem : turnsOf(problem).at(static_cast<std::size_t>(index));
        TurnText text = textOf(record, referenceIn(JsonObject(problem)["prompt"].text()));
        text.record = validUtf8(record.bytes());
        return text;
    }

    bool decodesRecords() const override { return true; }

    std::vector<TurnText> decode(std::string_view bytes, int turnCount,
                                 std::span<const TextPart> /*parts*/) const override {
        const JsonSpan problem = JsonSpan::token(bytes);
        const std::string reference = referenceIn(JsonObject(problem)["prompt"].text());
        std::vector<TurnText> texts;
        for (const JsonSpan turn : turnCount == 0 ? std::vector{problem} : turnsOf(problem)) {
            texts.push_back(textOf(turn, reference));
        }
        return texts;
    }

    bool isVerbatim(const Episode& /*episode*/) const override { return false; }
};

EpisodeDraft draftOf(const JsonMember& problem, int level) {
    const JsonObject object(problem.value);
    EpisodeDraft draft;
    draft.task = TaskId::parse(object["problem_name"].qtext());
    draft.task.level = level;
    for (const int number : {TaskId::parse(toQString(problem.key)).problem, object["problem_id"].index()}) {
        draft.task.problem = number != kNone ? number : draft.task.problem;
    }
    if (draft.task.problem == kNone && draft.task.name.isEmpty()) {
        draft.task.name = toQString(problem.key);
    }
    if (QDateTime time = QDateTime::fromString(object["generated_at"].qtext(), Qt::ISODate); time.isValid()) {
        // Without an offset, the reader's time zone must not decide which problems the run met.
        if (time.timeSpec() == Qt::LocalTime) {
            time.setTimeZone(QTimeZone::utc());
        }
        draft.unixTime = static_cast<double>(time.toSecsSinceEpoch());
    }
    for (const JsonSpan turn : turnsOf(problem.value)) {
        const KernelBenchEntry entry(JsonObject{turn}["eval"]);
        draft.turns.push_back(entry.turn());
        draft.hardware = draft.hardware.isEmpty() ? entry.hardware() : draft.hardware;
    }
    return draft;
}

bool isProblem(const JsonMember& member) {
    const JsonObject problem(member.value);
    return problem.has("turns") || problem.has("raw_response") || problem.has("extracted_code") ||
           problem.has("prompt");
}

bool isAgentic(const Probe& probe) {
    return std::ranges::any_of(JsonObject(probe.root()).object("levels").members(),
                               [](const JsonMember& level) {
                                   return std::ranges::any_of(JsonObject(level.value).members(), isProblem);
                               });
}

/// Checks all that numbers are taken from. Validating the texts too would take far longer.
bool isDamaged(JsonSpan problem) {
    const auto isBroken = [](JsonSpan turn) {
        const JsonSpan evaluation = JsonObject(turn)["eval"];
        return !turn.isObject() || turn.children().fault != nullptr ||
               (evaluation.isSet() && !isValidJson(evaluation.bytes()));
    };
    return isBroken(problem) || JsonObject(problem)["turns"].children().fault != nullptr ||
           std::ranges::any_of(turnsOf(problem), isBroken);
}

void readLevel(JsonDocument& document, const JsonMember& level, RunBuilder& builder) {
    for (const JsonMember& problem : document.membersOf(level.value)) {
        if (!problem.value.isWhole()) {
            continue;
        }
        if (isDamaged(problem.value)) {
            builder.warn(document.warningAt(problem.value, skipped(BilingualText::tr("not valid JSON."))));
            continue;
        }
        DraftBatch batch;
        Episode& episode =
            batch.drafts.emplace_back(draftOf(problem, parseLevel(toQString(level.key)))).episode;
        episode.record = document.handleOf(problem.value);
        episode.line = document.lineOf(problem.value);
        builder.append(std::move(batch), document.shareBefore(problem.value));
    }
}

void readAgenticLog(const QStringList& files, RunBuilder& builder) {
    builder.info().text = std::make_shared<const AgenticText>();
    JsonDocument document(Source::open(files[0], builder.stop()));
    for (const JsonSpan root : document.roots()) {
        for (const JsonMember& section : document.membersOf(root)) {
            if (section.key == "meta") {
                builder.info().model = JsonObject(section.value)["model"].qtext();
            } else if (section.key == "levels") {
                for (const JsonMember& level : document.membersOf(section.value)) {
                    readLevel(document, level, builder);
                }
            }
        }
    }
    builder.append({.warnings = document.faults()}, 1);
}

} // namespace

extern const Format kAgenticFormat{"kernelbench_agentic", "KernelBench-Agentic", isAgentic, nullptr,
                                   readAgenticLog};

} // namespace ks
