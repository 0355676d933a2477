#include "models/code/unified_diff.h"

#include "models/code/text_diff.h"

#include <algorithm>

namespace ks {
namespace {

constexpr int kContext = 3;

std::string headerOf(Range range) {
    const std::string start = std::to_string(range.size() == 0 ? range.begin : range.begin + 1);
    return range.size() == 1 ? start : start + ',' + std::to_string(range.size());
}

void appendLines(std::string& patch, char sign, Items lines, Range range) {
    for (int index = range.begin; index < range.end; ++index) {
        patch += sign;
        patch += lines[static_cast<std::size_t>(index)];
        if (patch.back() != '\n') {
            patch += "\n\\ No newline at end of file\n";
        }
    }
}

} // namespace

std::string unifiedDiff(BothSides<std::string_view> texts, const BothSides<std::string>& names) {
    const std::vector<std::string_view> left = splitLines(texts[kLeft]);
    const std::vector<std::string_view> right = splitLines(texts[kRight]);
    const std::vector<Hunk> hunks = diffSequences({left, right}).hunks;
    if (hunks.empty()) {
        return {};
    }
    std::string patch = "--- " + names[kLeft] + "\n+++ " + names[kRight] + '\n';
    for (auto first = hunks.begin(); first != hunks.end();) {
        auto last = std::adjacent_find(first, hunks.end(), [](const Hunk& a, const Hunk& b) {
            return b[kLeft].begin - a[kLeft].end > 2 * kContext;
        });
        last = std::min(last, hunks.end() - 1);
        const int before = std::min(kContext, (*first)[kLeft].begin);
        const int after = std::min(kContext, static_cast<int>(left.size()) - (*last)[kLeft].end);
        const auto covered = [&](std::size_t side) {
            return Range{(*first)[side].begin - before, (*last)[side].end + after};
        };
        patch += "@@ -" + headerOf(covered(kLeft)) + " +" + headerOf(covered(kRight)) + " @@\n";
        int next = covered(kLeft).begin;
        for (; first <= last; ++first) {
            const auto& [removed, added] = *first;
            appendLines(patch, ' ', left, {next, removed.begin});
            appendLines(patch, '-', left, removed);
            appendLines(patch, '+', right, added);
            next = removed.end;
        }
        appendLines(patch, ' ', left, {next, next + after});
    }
    return patch;
}

} // namespace ks
