#include "models/code/listing.h"

#include "models/core/strings.h"

namespace ks {

// Trimmed code and a reference file differ in their final line break, which is no change to a reader.
Listing::Listing(std::string source, Language language)
    : text(withFinalNewline(std::move(source))), lines(splitLines(text)), styles(highlight(text, language)) {}

CodeComparisonPointer CodeComparison::alone(std::string text, Language language) {
    auto comparison = std::make_shared<CodeComparison>();
    comparison->listings[kRight] = std::make_shared<const Listing>(std::move(text), language);
    for (int line = 0; line < std::ssize(comparison->listings[kRight]->lines); ++line) {
        comparison->diff.rows.push_back({.lines = {kNone, line}});
    }
    return comparison;
}

CodeComparisonPointer CodeComparison::of(std::string left, std::string right, const std::stop_token& stop) {
    auto comparison = std::make_shared<CodeComparison>();
    auto& listings = comparison->listings;
    listings = {std::make_shared<const Listing>(std::move(left), Language::Python),
                std::make_shared<const Listing>(std::move(right), Language::Python)};
    comparison->diff = diffLines({listings[kLeft]->lines, listings[kRight]->lines}, stop);
    return comparison;
}

} // namespace ks
