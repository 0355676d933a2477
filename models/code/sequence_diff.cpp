#include "models/code/sequence_diff.h"

#include <git2.h>

#include <string>
#include <unordered_map>

namespace ks {
namespace {

constexpr std::size_t kMaxItems = 60'000;

int collectHunk(const git_diff_delta* /*delta*/, const git_diff_hunk* hunk, void* hunks) {
    // Git counts from 1, and places an empty range at the line before it.
    const auto range = [](int start, int count) {
        const int begin = count == 0 ? start : start - 1;
        return Range{begin, begin + count};
    };
    static_cast<std::vector<Hunk>*>(hunks)->push_back(
        {range(hunk->old_start, hunk->old_lines), range(hunk->new_start, hunk->new_lines)});
    return 0;
}

bool patienceDiff(BothSides<Items> items, std::vector<Hunk>& hunks) {
    // Git gets a number for each item, so NULs, line ends and huge lines cannot affect it. The
    // item's indent goes in front, since git uses it to choose among equally short diffs.
    std::unordered_map<std::string_view, std::size_t> numbers;
    BothSides<std::string> texts;
    for (const std::size_t side : kSides) {
        for (const std::string_view item : items[side]) {
            constexpr std::size_t kMaxIndent = 64;
            texts[side].append(item.substr(0, std::min(item.find_first_not_of(" \t"), kMaxIndent)));
            if (item != "\n") {
                texts[side] += std::to_string(numbers.try_emplace(item, numbers.size()).first->second);
            }
            texts[side] += '\n';
        }
    }
    prepareDiffing();
    git_diff_options options;
    git_diff_options_init(&options, GIT_DIFF_OPTIONS_VERSION);
    options.flags = GIT_DIFF_PATIENCE | GIT_DIFF_FORCE_TEXT | GIT_DIFF_INDENT_HEURISTIC;
    options.context_lines = 0;
    return git_diff_buffers(texts[kLeft].data(), texts[kLeft].size(), nullptr, texts[kRight].data(),
                            texts[kRight].size(), nullptr, &options, nullptr, nullptr, collectHunk, nullptr,
                            &hunks) == 0;
}

} // namespace

void prepareDiffing() {
    [[maybe_unused]] static const int started = git_libgit2_init();
}

SequenceDiff diffSequences(BothSides<Items> items) {
    SequenceDiff diff;
    const Items left = items[kLeft];
    const Items right = items[kRight];
    const std::size_t shorter = std::min(left.size(), right.size());
    std::size_t head = 0;
    while (head < shorter && left[head] == right[head]) {
        ++head;
    }
    if (head == left.size() && head == right.size()) {
        return diff;
    }
    std::size_t tail = 0;
    while (head + tail < shorter && left[left.size() - 1 - tail] == right[right.size() - 1 - tail]) {
        ++tail;
    }
    // With its context git places hunks better, so the common ends go only where size demands it.
    if (left.size() + right.size() <= kMaxItems) {
        head = tail = 0;
    }
    for (Items& side : items) {
        side = side.subspan(head, side.size() - head - tail);
    }
    diff.coarse = items[kLeft].size() + items[kRight].size() > kMaxItems || !patienceDiff(items, diff.hunks);
    if (diff.coarse) {
        diff.hunks = {{Range{0, static_cast<int>(items[kLeft].size())},
                       Range{0, static_cast<int>(items[kRight].size())}}};
    }
    for (Hunk& hunk : diff.hunks) {
        for (Range& range : hunk) {
            range.begin += static_cast<int>(head);
            range.end += static_cast<int>(head);
        }
    }
    return diff;
}

} // namespace ks
