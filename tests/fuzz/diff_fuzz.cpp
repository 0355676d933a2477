// Two texts around "===". Their diff shows each line once, and copying a pane gives its text again.

#include "models/code/pane.h"
#include "models/code/unified_diff.h"
#include "models/core/strings.h"
#include "tests/fuzz/support.h"

using namespace ks;
using namespace ks::fuzz;

namespace {

void checkRows(const CodeComparison& comparison) {
    BothSides<int> next{};
    for (const DiffRow& row : comparison.diff.rows) {
        BothSides<std::string_view> lines;
        for (const std::size_t side : kSides) {
            if (row.lines[side] != kNone) {
                require(row.lines[side] == next[side]++, "lines come once, in order");
                lines[side] = comparison.listings[side]->lines.at(static_cast<std::size_t>(row.lines[side]));
            }
            for (const Range mark : row.marks[side]) {
                require(mark.begin >= 0 && mark.begin <= mark.end && mark.end <= std::ssize(lines[side]),
                        "a mark is in its line");
            }
        }
        require(row.changed || trimmed(lines[kLeft]) == trimmed(lines[kRight]),
                "an unchanged row has equal lines");
    }
    for (const std::size_t side : kSides) {
        require(next[side] == std::ssize(comparison.listings[side]->lines), "no line is lost");
    }
}

} // namespace

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const auto [first, second] = halvesOf(textOf(data, size));
    const BothSides<std::string> texts{validUtf8(first), validUtf8(second)};
    const CodeComparisonPointer comparison = CodeComparison::of(texts[kLeft], texts[kRight]);
    checkRows(*comparison);
    require(unifiedDiff({texts[kLeft], texts[kRight]}, {"a", "b"}).empty() == (texts[kLeft] == texts[kRight]),
            "only equal texts have no patch");
    const std::vector<Pane> panes = layOut(comparison, {.longestLine = 40});
    require(panes.size() == 2 && panes[kLeft].rows.size() == panes[kRight].rows.size(),
            "the panes are aligned");
    for (const std::size_t side : kSides) {
        const Pane& pane = panes[side];
        require(pane.styles.size() == pane.text.size(), "each byte has a style");
        require(trimmed(pane.sourceOf({0, static_cast<int>(pane.text.size())})) == trimmed(texts[side]),
                "a copy is the source");
    }
    require(layOut(comparison, {.unified = true}).size() == 1, "a unified diff is one pane");
    return 0;
}
