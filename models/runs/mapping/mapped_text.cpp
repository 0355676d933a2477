#include "models/runs/mapping/mapped_text.h"

#include "models/core/strings.h"
#include "models/runs/mapping/mapped_record.h"
#include "models/runs/readers/code_extraction.h"

namespace ks {
namespace {

TurnText decodeTurn(MappedRecord& record, std::size_t turn, std::span<const TextPart> parts) {
    const auto wants = [&](TextPart part) { return parts.empty() || std::ranges::count(parts, part) > 0; };
    const auto textOf = [&](Field field, bool isWanted) {
        return isWanted ? record.ofTurn(field, turn).text() : std::string();
    };
    std::string code = textOf(Field::Code, wants(TextPart::Code));
    std::string reasoning = textOf(Field::Reasoning, wants(TextPart::Reasoning));
    const bool lacksCode = wants(TextPart::Code) && code.empty();
    const bool lacksReasoning = wants(TextPart::Reasoning) && reasoning.empty();
    std::string reply = textOf(Field::Reply, wants(TextPart::Reply) || lacksCode || lacksReasoning);
    if (!record.mapping().has(Field::Reasoning)) {
        const ThoughtAndAnswer split = splitThought(reply);
        reasoning = split.thought;
        reply = std::string(split.answer);
    }
    // Some logs keep the whole reply where the code should be.
    if (lacksCode || trimmed(code).starts_with("```")) {
        code = std::string(extractCode(lacksCode ? reply : code));
    }
    TurnText text;
    text.addFile(std::move(code));
    text.addMessage(TextPart::Prompt, textOf(Field::Prompt, wants(TextPart::Prompt)));
    text.addMessage(TextPart::Reasoning, std::move(reasoning));
    text.addMessage(TextPart::Reply, std::move(reply));
    text.addMessage(TextPart::Feedback, textOf(Field::Feedback, wants(TextPart::Feedback)));
    if (wants(TextPart::Reference)) {
        const JsonSpan own = record.ofTurn(Field::Reference, turn);
        text.reference = (own.isSet() ? own : record.ofEpisode(Field::Reference)).text();
    }
    return text;
}

class MappedText : public TextReader {
public:
    explicit MappedText(MappingPointer mapping) : mapping_(std::move(mapping)) {}

    TurnText read(const Episode& episode, int turn) const override {
        const bool hasOwnRecord = turn != kNone && episode.turn(turn).record.source;
        const std::string bytes = (hasOwnRecord ? episode.turn(turn).record : episode.record).read();
        MappedRecord record(*mapping_, bytes);
        TurnText text =
            decodeTurn(record, hasOwnRecord ? 0 : static_cast<std::size_t>(std::max(turn, 0)), {});
        text.record = validUtf8(bytes);
        if (text.reference.empty() && hasOwnRecord && turn > 0 && mapping_->has(Field::Reference)) {
            const std::string first = episode.turn(0).record.read();
            text.reference = MappedRecord(*mapping_, first).ofEpisode(Field::Reference).text();
        }
        return text;
    }

    bool decodesRecords() const override { return !mapping_->has(Field::GroupBy); }

    std::vector<TurnText> decode(std::string_view bytes, int turnCount,
                                 std::span<const TextPart> parts) const override {
        MappedRecord record(*mapping_, bytes);
        std::vector<TurnText> texts;
        for (std::size_t turn = 0; std::cmp_less(turn, std::max(turnCount, 1)); ++turn) {
            texts.push_back(decodeTurn(record, turn, parts));
        }
        return texts;
    }

private:
    MappingPointer mapping_;
};

} // namespace

std::shared_ptr<const TextReader> mappedText(const MappingPointer& mapping) {
    return std::make_shared<const MappedText>(mapping);
}

} // namespace ks
