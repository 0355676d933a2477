#include "models/runs/dataset/record.h"

#include "models/core/error.h"
#include "models/core/fences.h"
#include "models/core/json/json_span.h"
#include "models/core/strings.h"
#include "models/runs/readers/code_extraction.h"
#include "models/runs/readers/tasks_folder.h"

namespace ks {

RecordReader::RecordReader(const AnnotatedRun& run, TextCursor& cursor, QString tasksFolder)
    : run_(run), cursor_(cursor), tasksFolder_(std::move(tasksFolder)) {}

TurnText RecordReader::textOf(const Pick& pick) {
    constexpr std::array kParts{TextPart::Code, TextPart::Reply, TextPart::Reasoning, TextPart::Reference,
                                TextPart::Prompt};
    if (episode_ != pick.episode) {
        texts_ = cursor_.read(*pick.episode, kParts);
        episode_ = pick.episode;
    }
    return texts_.at(pick.turn);
}

DatasetRecord RecordReader::read(const Pick& pick) {
    TurnText text = textOf(pick);
    // A record with a hole would pass for what the model wrote.
    if (!text.damage.isEmpty()) {
        throw Error(text.damage);
    }
    DatasetRecord record{.input = text.of(TextPart::Prompt),
                         .torchModule = std::move(text.reference),
                         .cudaCode = text.code()};
    const std::string loggedReasoning = text.of(TextPart::Reasoning);
    const std::string reply = text.of(TextPart::Reply);
    std::string_view reasoning = trimmed(loggedReasoning);
    std::string_view answer = trimmed(reply);
    if (run_.info.formatKey == u"kernelzero") {
        const std::optional<std::string_view> inside = insideWrappingFence(answer);
        record.cudaCode = inside.value_or(answer);
        record.isUnfenced = !inside;
    } else {
        const ThoughtAndAnswer split = splitThought(answer);
        if (const ThoughtAndAnswer tagged = splitThought(reasoning); tagged.answer.empty()) {
            reasoning = tagged.thought.empty() ? split.thought : tagged.thought;
        }
        answer = split.answer;
        record.isUnfenced = !answer.empty() && findFences(answer).empty();
    }
    record.hasReasoning = !reasoning.empty();
    if (record.hasReasoning || !answer.empty()) {
        record.output.append("<think>").append(reasoning).append("</think>\n").append(answer);
    }
    if (record.torchModule.empty()) {
        const QString file = findReference(tasksFolder_, *pick.episode->task);
        record.torchModule = file.isEmpty() ? std::string() : readTextFile(file);
    }
    if (pick.sftRow.source) {
        const std::string bytes = pick.sftRow.read();
        const JsonObject row(JsonSpan::token(bytes));
        record.input = row["instruction"].text();
        record.differsFromSft = trimmed(row["output"].text()) != trimmed(record.output);
    }
    return record;
}

} // namespace ks
