#include "models/core/json/json_document.h"

#include "models/core/bilingual_text.h"
#include "models/core/error.h"
#include "models/core/numbers.h"
#include "models/core/strings.h"

#include <algorithm>

namespace ks {

JsonDocument::JsonDocument(std::shared_ptr<const Source> source)
    : source_(std::move(source)), text_(source_->readAll()), counted_(text_.data()) {}

std::vector<JsonSpan> JsonDocument::roots() {
    std::vector<JsonSpan> values;
    for (std::string_view rest = trimmed(text_); !rest.empty();) {
        if (const std::string_view json = skipToJson(rest); json.size() < rest.size()) {
            strayText_.push_back(rest.data());
            rest = json;
            continue;
        }
        const JsonSpan value = values.emplace_back(JsonSpan::first(rest));
        if (value.isTooDeep()) {
            throw Error(
                BilingualText::tr("Cannot read %1: %2").arg(source_->path(), whyUnreadable(value.bytes())));
        }
        if (!value.isWhole()) {
            end_ = value.bytes().data();
            break;
        }
        rest = trimmed(rest.substr(value.bytes().size()));
        rest = trimmed(rest.substr(rest.starts_with(',') ? 1 : 0));
    }
    return values;
}

std::vector<JsonMember> JsonDocument::membersOf(JsonSpan container) {
    JsonChildren children = container.children();
    if (children.fault != nullptr && container.isWhole()) {
        faultsInWholeValues_.push_back(children.fault);
    } else if (children.fault != nullptr) {
        // Inner containers are walked later and know the place better.
        end_ = children.fault;
    }
    return std::move(children.members);
}

TextHandle JsonDocument::handleOf(JsonSpan value) const {
    return TextHandle::of(source_, source_->begin() + (value.bytes().data() - text_.data()), value.bytes());
}

double JsonDocument::shareBefore(JsonSpan value) const {
    return shareOf(value.bytes().data() - text_.data(), text_.size());
}

Warning JsonDocument::warningAt(JsonSpan value, const BilingualText& message) {
    return {lineOf(value), message, source_->path()};
}

std::vector<Warning> JsonDocument::faults() {
    std::vector<Warning> warnings;
    const auto warnAt = [&](const char* position, const BilingualText& message) {
        warnings.push_back({lineAt(position), message, source_->path()});
    };
    for (const char* stray : strayText_) {
        warnAt(stray, skipped(BilingualText::tr("not valid JSON.")));
    }
    for (const char* fault : faultsInWholeValues_) {
        warnAt(fault,
               BilingualText::tr("The JSON is damaged here; the rest of the enclosing value is skipped."));
    }
    if (end_ != nullptr) {
        warnAt(end_, cutOffDocumentWarning());
    }
    if (const BilingualText damage = source_->cutOffWarning(); !damage.isEmpty() && end_ == nullptr) {
        warnings.push_back({.message = damage});
    }
    return warnings;
}

BilingualText cutOffDocumentWarning() {
    return BilingualText::tr(
        "The file is cut off or damaged from here on; only the whole entries before it are read.");
}

std::int64_t JsonDocument::lineAt(const char* position) {
    // Readers move forward, so counting from the last answer is linear overall.
    countedLine_ +=
        position >= counted_ ? std::count(counted_, position, '\n') : -std::count(position, counted_, '\n');
    counted_ = position;
    return countedLine_;
}

} // namespace ks
