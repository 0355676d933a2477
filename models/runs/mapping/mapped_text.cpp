#include "models/runs/mapping/mapped_text.h"

#include "models/core/files/packed_name.h"
#include "models/core/format.h"
#include "models/core/strings.h"
#include "models/runs/mapping/mapped_record.h"
#include "models/runs/readers/code_extraction.h"

#include <QFileInfo>

namespace ks {
namespace {

/// Adds the files that the code is, if it is any, and else gives its text.
std::string takeCode(MappedRecord& record, std::size_t turn, TurnText& text) {
    Evaluator& evaluator = record.evaluator();
    for (const Expression& each : record.expressionsOf(Field::Code, turn)) {
        if (each.isFile() && each.single()->text.empty()) {
            for (const QString& file : evaluator.filesOf(*each.single(), record.placesOf(turn))) {
                text.addFile(readTextFile(file), unpackedName(QFileInfo(file).fileName()));
            }
            const QString& refused = evaluator.surroundings().refused();
            text.codeNote =
                refused.isEmpty()
                    ? ks::BilingualText::tr("There is no code: %1 is not beside the results.")
                          .arg(excerpt(toQString(each.single()->file)))
                    : ks::BilingualText::tr(
                          "%1 is not read: it is hidden or no source file, or links to such a file.")
                          .arg(excerpt(QFileInfo(refused).fileName()));
        } else if (const JsonSpan value = record.valueOf(Field::Code, each, turn); saysAnything(value)) {
            if (text.files = sourcesIn(value); text.files.empty()) {
                return value.text();
            }
        }
        if (!text.files.empty()) {
            break;
        }
    }
    return {};
}

TurnText decodeTurn(MappedRecord& record, std::size_t turn, std::span<const TextPart> parts) {
    const auto wants = [&](TextPart part) { return parts.empty() || std::ranges::count(parts, part) > 0; };
    TurnText text;
    const auto textOf = [&](Field field, bool isWanted) {
        std::string own;
        if (isWanted) {
            text.tolerate([&] { own = record.ofTurn(field, turn).text(); });
        }
        return own;
    };
    std::string code;
    if (wants(TextPart::Code) && !text.tolerate([&] { code = takeCode(record, turn, text); })) {
        // Some of a kernel's files would pass for all of it.
        text.files.clear();
    }
    std::string reasoning = textOf(Field::Reasoning, wants(TextPart::Reasoning));
    const bool lacksCode = wants(TextPart::Code) && code.empty() && text.files.empty();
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
    text.addFile(std::move(code));
    text.codeNote = orElse(text.damage, text.files.empty() ? text.codeNote : QString());
    text.addMessage(TextPart::Prompt, textOf(Field::Prompt, wants(TextPart::Prompt)));
    text.addMessage(TextPart::Reasoning, std::move(reasoning));
    text.addMessage(TextPart::Reply, std::move(reply));
    text.addMessage(TextPart::Feedback, textOf(Field::Feedback, wants(TextPart::Feedback)));
    if (wants(TextPart::Reference)) {
        text.tolerate([&] {
            const JsonSpan own = record.ofTurn(Field::Reference, turn);
            text.reference = (own.isSet() ? own : record.ofEpisode(Field::Reference)).text();
        });
    }
    return text;
}

void fillFrom(TurnText& text, TurnText other) {
    if (text.files.empty()) {
        text.files = std::move(other.files);
        text.codeNote = other.codeNote;
    }
    std::erase_if(other.messages, [&](const Message& each) { return !text.lacks(each.part); });
    std::ranges::move(other.messages, std::back_inserter(text.messages));
    if (text.reference.empty()) {
        text.reference = std::move(other.reference);
    }
    text.damage = orElse(text.damage, other.damage);
    text.record += ",\n" + other.record;
}

} // namespace

std::vector<SourceFile> sourcesIn(JsonSpan value) {
    std::vector<SourceFile> files;
    for (const JsonMember& member : value.children().members) {
        const JsonObject file(member.value);
        const auto firstOf = [&](std::initializer_list<const char*> keys) {
            const auto* key =
                std::ranges::find_if(keys, [&](const char* each) { return file[each].isString(); });
            return key == keys.end() ? JsonSpan() : file[*key];
        };
        const JsonSpan content = value.isObject() ? member.value : firstOf({"content", "code", "text"});
        if (content.isString()) {
            files.push_back({orElse(toQString(member.key), firstOf({"path", "name", "filename"}).qtext()),
                             content.text()});
        }
    }
    return files;
}

void MappedText::addTable(const QString& file, RowDecoder decoder) {
    const std::scoped_lock lock(mutex_);
    decoders_.emplace(file, std::move(decoder));
}

void MappedText::join(const Turn& turn, const Turn& other) {
    const std::scoped_lock lock(mutex_);
    joined_[keyOf(turn)].emplace_back(other.record, other.placeInRecord);
}

TurnText MappedText::readRecord(const TurnInRecord& place) const {
    const QString& file = place.first.source->path();
    std::string bytes = place.first.read();
    std::unique_lock lock(mutex_);
    const auto table = decoders_.find(file);
    const RowDecoder* decoder = table != decoders_.end() ? &table->second : nullptr;
    lock.unlock();
    if (decoder != nullptr) {
        bytes = (*decoder)(bytes);
    }
    Surroundings surroundings = plan_->around(file);
    MappedRecord record(*plan_, bytes, surroundings);
    TurnText text = decodeTurn(record, place.second, {});
    text.record = validUtf8(bytes);
    return text;
}

TurnText MappedText::read(const Episode& episode, int index) const {
    const Turn turn = index == kNone ? Turn() : episode.turn(index);
    if (!turn.record.source) {
        return readRecord({episode.record, std::max(index, 0)});
    }
    TurnText text = readRecord({turn.record, turn.placeInRecord});
    std::unique_lock lock(mutex_);
    const auto joined = joined_.find(keyOf(turn));
    // Once its episode is out, nothing more is joined to a turn.
    const std::vector<TurnInRecord>* others = joined != joined_.end() ? &joined->second : nullptr;
    lock.unlock();
    if (others != nullptr) {
        for (const TurnInRecord& other : *others) {
            fillFrom(text, readRecord(other));
        }
        text.record = '[' + text.record + ']';
    }
    if (text.reference.empty() && index > 0 && plan_->mapping.has(Field::Reference)) {
        text.reference = readRecord({episode.turn(0).record, episode.turn(0).placeInRecord}).reference;
    }
    return text;
}

bool MappedText::decodesRecords() const {
    const auto isInRecord = [](const Expression& each) {
        return each.single() != nullptr && each.single()->kind == Operand::Kind::Path;
    };
    const std::span texts = std::span(plan_->readings.front()).subspan(static_cast<std::size_t>(Field::Code));
    return !hasTables_ && !plan_->mapping.gathersTurns() && std::ranges::all_of(texts, [&](const auto& each) {
        return std::ranges::all_of(each, isInRecord);
    });
}

std::vector<TurnText> MappedText::decode(std::string_view bytes, int turnCount,
                                         std::span<const TextPart> parts) const {
    Surroundings unused = plan_->around({});
    MappedRecord record(*plan_, bytes, unused);
    std::vector<TurnText> texts;
    for (std::size_t turn = 0; std::cmp_less(turn, std::max(turnCount, 1)); ++turn) {
        texts.push_back(decodeTurn(record, turn, parts));
    }
    return texts;
}

} // namespace ks
