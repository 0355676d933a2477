#pragma once

#include "models/core/files/source.h"
#include "models/core/json/json_span.h"
#include "models/core/warning.h"

namespace ks {

/// A whole JSON file in memory. It knows each value's line, and remembers where reading broke off.
class JsonDocument {
public:
    explicit JsonDocument(std::shared_ptr<const Source> source);
    JsonDocument(const JsonDocument&) = delete;
    JsonDocument& operator=(const JsonDocument&) = delete;

    /// The top-level values; usually one. Throws Error if one nests too deep.
    std::vector<JsonSpan> roots();
    std::vector<JsonMember> membersOf(JsonSpan container);

    TextHandle handleOf(JsonSpan value) const;
    std::int64_t lineOf(JsonSpan value) { return lineAt(value.bytes().data()); }
    double shareBefore(JsonSpan value) const;
    Warning warningAt(JsonSpan value, const BilingualText& message);

    /// A warning for each place where the text was cut off or damaged, among the values walked.
    std::vector<Warning> faults();

private:
    std::int64_t lineAt(const char* position);

    std::shared_ptr<const Source> source_;
    std::string text_;
    const char* counted_;
    std::int64_t countedLine_ = 1;
    std::vector<const char*> strayText_;
    std::vector<const char*> faultsInWholeValues_;
    const char* end_ = nullptr; ///< The start of what could not be read at all.
};

BilingualText cutOffDocumentWarning();

} // namespace ks
