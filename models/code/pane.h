#pragma once

#include "models/code/listing.h"

#include <set>

namespace ks {

/// Stands for a carriage return inside a line, where an editor would break the line. It is never UTF-8.
inline constexpr char kCarriageReturnStandIn = '\xFF';

struct PaneRow {
    enum class Kind : std::uint8_t { Same, Removed, Added, Filler, Fold };

    Kind kind = Kind::Same;
    BothSides<int> lines{kNone, kNone};
    int diffRow = 0;         ///< For a fold, the first that it hides.
    Range shown;             ///< The bytes of the pane that are the source's own.
    int start = 0;           ///< In the pane. A notice may stand between this and what is shown.
    int skipped = 0;         ///< The bytes of the source that such a notice stands for.
    std::string_view source; ///< The whole line, or all that a fold hides, with line breaks.

    bool isChange() const { return kind != Kind::Same && kind != Kind::Fold; }
};

/// Exactly what one editor displays. It keeps the comparison alive, since its rows point into it.
struct Pane {
    CodeComparisonPointer comparison;
    std::string text;
    std::vector<Style> styles;
    std::vector<PaneRow> rows;
    std::vector<Range> marks;

    /// The source's text for a selection: without fillers, and with what is folded or shortened.
    std::string sourceOf(Range selection) const;
    /// Where `needle` occurs in the lines on display, ignoring the case of ASCII letters.
    std::vector<Range> find(std::string_view needle) const;
    /// The first diff row of each fold that hides `needle`.
    std::vector<int> foldsHiding(std::string_view needle) const;
    /// The rows at which a stretch of changes starts.
    std::vector<int> changeStarts() const;
    int rowAt(int position) const;
};

struct PaneOptions {
    bool unified = false;
    bool folded = true;
    std::set<int> openedFolds;       ///< By first diff row.
    std::size_t longestLine = 2'000; ///< In bytes. An editor crawls on far longer ones.
};

/// Two panes with equally many rows; or one, for unified mode and for a listing alone.
std::vector<Pane> layOut(const CodeComparisonPointer& comparison, const PaneOptions& options);

} // namespace ks
