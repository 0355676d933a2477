#include "models/runs/model/turn_text.h"

#include "models/core/error.h"
#include "models/core/strings.h"
#include "models/core/translate.h"

#include <algorithm>

namespace ks {

std::string underHeadings(const std::vector<SourceFile>& files) {
    std::string all;
    for (const SourceFile& file : files) {
        all += "# ==> " + file.name.toStdString() + " <==\n" + withFinalNewline(file.text.value_or(""));
    }
    return all;
}

bool hasHeadings(std::string_view text) {
    return text.starts_with("# ==> ");
}

QString unknownTextNote(const QString& name) {
    return Text::tr("The text of %1 is unknown here: the log never shows all of it, or a command changed it.")
        .arg(name);
}

std::string Message::asParagraph() const {
    return heading() + withFinalNewline(text) + '\n';
}

void TurnText::addFile(std::string text, const QString& name) {
    if (!text.empty()) {
        files.push_back({name, std::move(text)});
    }
}

void TurnText::addMessage(TextPart part, std::string text) {
    if (!text.empty()) {
        messages.push_back({part, std::move(text)});
    }
}

bool TurnText::tolerate(const std::function<void()>& readBeside) {
    try {
        readBeside();
        return true;
    } catch (const Error& error) {
        codeNote = damage = error.message();
        return false;
    }
}

std::string TurnText::code() const {
    if (lacks(TextPart::Code)) {
        return {};
    }
    if (files.size() == 1) {
        return files.front().text.value_or("");
    }
    return underHeadings(files);
}

std::string TurnText::solution() const {
    if (trace.spec.empty() || lacks(TextPart::Code)) {
        return code();
    }
    return underHeadings(files) + underHeadings({{"spec.json", trace.spec}});
}

std::string TurnText::task() const {
    return trace.definition.empty() ? reference : underHeadings({{kDefinitionFile, trace.definition}});
}

std::string TurnText::of(TextPart part) const {
    switch (part) {
    case TextPart::Code: return code();
    case TextPart::Reference: return reference;
    case TextPart::Record: return record;
    default: break;
    }
    const bool isAlone = std::ranges::count(messages, part, &Message::part) == 1;
    std::string all;
    for (const Message& message : messages) {
        if (message.part == part && isAlone && message.title.empty()) {
            return message.text;
        }
        all += message.part == part ? message.asParagraph() : "";
    }
    return all;
}

bool TurnText::lacks(TextPart part) const {
    switch (part) {
    case TextPart::Code:
        return files.empty() || std::ranges::any_of(files, [](const SourceFile& file) { return !file.text; });
    case TextPart::Reference: return reference.empty();
    case TextPart::Record: return record.empty();
    default: return std::ranges::count(messages, part, &Message::part) == 0;
    }
}

} // namespace ks
