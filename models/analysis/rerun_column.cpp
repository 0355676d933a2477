#include "models/analysis/rerun_column.h"

#include "models/analysis/run_table.h"
#include "models/base/error.h"
#include "models/base/format.h"
#include "models/base/translate.h"
#include "models/table/filter.h"

#include <algorithm>

namespace ks {
namespace {

using Outcome = RerunMark::Outcome;
using MarksPointer = std::shared_ptr<const RerunMarks>;

/// A refuted turn speaks for all; else the fastest that passed.
bool speaksLouder(const RerunMark& a, const RerunMark* b) {
    const auto rank = [](const RerunMark& mark) {
        return std::tuple(mark.outcome == Outcome::Refuted, mark.outcome == Outcome::Passed,
                          std::fmax(mark.speedup, 0));
    };
    return b == nullptr || rank(a) > rank(*b);
}

const RerunMark* markOf(const RerunMarks& marks, std::span<const Row> rows, int onlyTurn = kNone) {
    const RerunMark* loudest = nullptr;
    for (const Row row : rows) {
        if (const auto found = marks.find(row); found != marks.end()) {
            for (const auto& [turn, mark] : found->second) {
                if ((onlyTurn == kNone || turn == onlyTurn) && speaksLouder(mark, loudest)) {
                    loudest = &mark;
                }
            }
        }
    }
    return loudest;
}

Cell cellOf(const RerunMark* mark) {
    if (mark == nullptr) {
        return {};
    }
    if (mark->outcome == Outcome::Refuted) {
        return {Text::tr("refuted"), Cell::Tone::Bad, mark->note};
    }
    if (mark->outcome == Outcome::Failed) {
        return {Text::tr("failed"), Cell::Tone::Muted, mark->note};
    }
    const QString speedup = formatSpeedup(mark->speedup);
    return {mark->isOnCpu ? Text::tr("%1 CPU").arg(speedup) : speedup,
            mark->speedup > 1 ? Cell::Tone::Good : Cell::Tone::Normal, mark->note};
}

/// Refuted ones sort below all that passed.
double numberOf(const RerunMark* mark) {
    if (mark == nullptr || mark->outcome == Outcome::Failed) {
        return kMissing;
    }
    return mark->outcome == Outcome::Refuted ? 0 : mark->speedup;
}

QStringList choices() {
    return QStringList(RerunMark::kOutcomeKeys.begin(), RerunMark::kOutcomeKeys.end()) << "none";
}

RowTest termOf(const MarksPointer& marks, Comparison comparison, const QString& value) {
    refuseOrder("rerun", comparison);
    const auto wanted = static_cast<int>(chooseValue("rerun", choices(), value));
    return [marks, wanted](Row row) {
        const auto found = marks->find(row);
        if (found == marks->end()) {
            return wanted == std::ssize(RerunMark::kOutcomeKeys);
        }
        return std::ranges::any_of(
            found->second, [&](const auto& each) { return static_cast<int>(each.second.outcome) == wanted; });
    };
}

} // namespace

Column rerunColumn(RerunMarks marks) {
    const auto own = std::make_shared<const RerunMarks>(std::move(marks));
    return {.key = "rerun",
            .title = Text::tr("Re-run"),
            .help =
                Text::tr("The speedup measured on this machine. An episode shows a refuted turn if it has "
                         "one, else its fastest."),
            .widthInDigits = 11,
            .startsHidden = own->empty(),
            .number = [own](Row row) { return numberOf(markOf(*own, {&row, 1})); },
            .parseTerm = std::bind_front(termOf, own),
            .choices = choices(),
            .cell =
                [own](const Place& place) {
                    // One kernel cannot speak for a level or a step.
                    if (own->empty() || (place.isGroup() && place.grouping != RunTable::ByTask)) {
                        return Cell{};
                    }
                    return cellOf(
                        markOf(*own, place.isGroup() ? place.rows : std::span(&place.row, 1), place.detail));
                },
            .alignsRight = true,
            .groupNumber = [own](std::span<const Row> rows) { return numberOf(markOf(*own, rows)); },
            .exportedText = [own](Row row) { return cellOf(markOf(*own, {&row, 1})).text; }};
}

} // namespace ks
