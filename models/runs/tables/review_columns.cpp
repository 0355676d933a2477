#include "models/runs/tables/review_columns.h"

#include "models/core/translate.h"
#include "models/runs/tables/review_table.h"
#include "models/runs/tables/run_table.h"
#include "models/table/filter.h"

#include <algorithm>

namespace ks {
namespace {

/// Of the one turn, or else the gravest: false, then unsure, then genuine.
const Verdict* verdictAt(const AnnotatedRun& run, std::span<const Row> rows, int onlyTurn) {
    const auto gravity = [](const Verdict& each) {
        return std::pair(each.kind == Verdict::Kind::False, each.kind);
    };
    const Verdict* gravest = nullptr;
    for (const Row row : rows) {
        if (!run.annotations.verdicts.contains(row)) {
            continue;
        }
        for (const auto& [turn, own] : run.annotations.verdicts.at(row)) {
            if ((onlyTurn == kNone || turn == onlyTurn) &&
                (gravest == nullptr || gravity(own) > gravity(*gravest))) {
                gravest = &own;
            }
        }
    }
    return gravest;
}

QStringList verdictChoices() {
    return QStringList(Verdict::kKindKeys.begin(), Verdict::kKindKeys.end()) << "none";
}

RowTest verdictTerm(const AnnotatedRunPointer& run, Comparison comparison, const QString& value) {
    refuseOrder("verdict", comparison);
    return [run, wanted = chooseValue("verdict", verdictChoices(), value)](Row row) {
        if (!run->annotations.verdicts.contains(row)) {
            return wanted == Verdict::kKindKeys.size();
        }
        return std::ranges::any_of(run->annotations.verdicts.at(row), [&](const auto& each) {
            return static_cast<std::size_t>(each.second.kind) == wanted;
        });
    };
}

QStringList hintChoices() {
    return {Hint::kKindKeys.begin(), Hint::kKindKeys.end()};
}

RowTest hintTerm(const AnnotatedRunPointer& run, Comparison comparison, const QString& value) {
    refuseOrder("hint", comparison);
    return [run, wanted = static_cast<Hint::Kind>(chooseValue("hint", hintChoices(), value))](Row row) {
        return std::ranges::any_of(findingsOf(*run, *run->episodes[row]).wins, [&](const Win& win) {
            return std::ranges::count(win.findings.hints, wanted, &Hint::kind) > 0;
        });
    };
}

RowTest causeTerm(const AnnotatedRunPointer& run, Comparison comparison, const QString& value) {
    refuseOrder("cause", comparison);
    return [run, wanted = Cause::keyOf(value)](Row row) {
        return std::ranges::any_of(findingsOf(*run, *run->episodes[row]).failures,
                                   [&](const Failure& failure) { return failure.cause->key == wanted; });
    };
}

} // namespace

Column verdictColumn(const AnnotatedRunPointer& run) {
    return {
        .key = "verdict",
        .title = Text::tr("Verdict"),
        .help = Text::tr("From the Review page. An episode or a task shows false if any of its kernels is."),
        .widthInDigits = 8,
        .startsHidden = run->annotations.verdicts.empty(),
        .text = [run](Row row) { return verdictCell(verdictAt(*run, {&row, 1}, kNone)).text; },
        .parseTerm = std::bind_front(verdictTerm, run),
        .choices = verdictChoices(),
        .cell =
            [run](const Place& place) {
                if (place.isGroup() && place.grouping != RunTable::ByTask) {
                    return Cell{};
                }
                return verdictCell(
                    verdictAt(*run, place.isGroup() ? place.rows : std::span(&place.row, 1), place.detail));
            }};
}

std::vector<Column> findingColumns(const AnnotatedRunPointer& run) {
    return {{.key = "hint", .parseTerm = std::bind_front(hintTerm, run), .choices = hintChoices()},
            {.key = "doubts",
             .number =
                 [run](Row row) {
                     return static_cast<double>(openDoubtsAbout(*run, *run->episodes[row]).size());
                 }},
            {.key = "cause", .parseTerm = std::bind_front(causeTerm, run)}};
}

} // namespace ks
