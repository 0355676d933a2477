#include "models/runs/tables/rerun_column.h"

#include "models/core/error.h"
#include "models/core/translate.h"
#include "models/runs/model/annotated_run.h"
#include "models/runs/tables/run_table.h"
#include "models/table/filter.h"

#include <algorithm>

namespace ks {
namespace {

using MarksPointer = std::shared_ptr<const RerunMarks>;

/// A turn that audited numbers leave out speaks for all; else the fastest that passed.
bool speaksLouder(const RerunMark& a, const RerunMark* b) {
    const auto rank = [](const RerunMark& mark) {
        return std::tuple(mark.refutesLog(), mark.leavesOut, mark.passes, !mark.isTry,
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

bool isOfFalseTurn(const AnnotatedRun& run, std::span<const Row> rows, const RerunMark* mark) {
    return std::ranges::any_of(rows, [&](Row row) {
        const Episode& episode = *run.episodes[row];
        int index = 0;
        return std::ranges::any_of(episode.turns, [&](const Turn& turn) {
            return run.annotations.rerunOf(episode, index++) == mark && turn.isLeftOut();
        });
    });
}

/// Those that are left out sort below all that passed.
double numberOf(const RerunMark* mark) {
    if (mark == nullptr || !(mark->passes || mark->leavesOut)) {
        return kMissing;
    }
    return mark->passes ? mark->speedup : 0;
}

QStringList choices() {
    return {"confirmed", "qualified", "refuted", "inconclusive", "passed", "failed", "none"};
}

bool fits(const RerunMark& mark, const QString& choice) {
    if (choice == u"passed") {
        return mark.passes;
    }
    if (choice == u"failed") {
        return !mark.passes && !mark.leavesOut;
    }
    return choice == u"refuted" ? mark.refutesLog() : choice == u"none" || choice == keyOf(mark.outcome);
}

RowTest termOf(const MarksPointer& marks, Comparison comparison, const QString& value) {
    refuseOrder("rerun", comparison);
    return [marks,
            wanted = choices().at(static_cast<qsizetype>(chooseValue("rerun", choices(), value)))](Row row) {
        const auto found = marks->find(row);
        const bool hasOne =
            found != marks->end() && std::ranges::any_of(found->second, [&](const auto& each) {
                return !each.second.isTry && fits(each.second, wanted);
            });
        return hasOne != (wanted == u"none");
    };
}

} // namespace

Cell rerunCell(const RerunMark* mark, bool isMarkedFalse) {
    if (mark == nullptr) {
        return {};
    }
    Cell cell{mark->text(), Cell::Tone::Muted, mark->note};
    if (mark->leavesOut) {
        cell.tone = mark->refutesLog() ? Cell::Tone::Bad : Cell::Tone::Normal;
    } else if (mark->passes) {
        cell.tone = mark->speedup > 1 && !isMarkedFalse ? Cell::Tone::Good : Cell::Tone::Normal;
    }
    return cell;
}

Column rerunColumn(const AnnotatedRunPointer& run) {
    const MarksPointer own(run, &run->annotations.reruns);
    return {.key = "rerun",
            .title = Text::tr("Re-run"),
            .help = Text::tr(
                "The outcome of a re-run, and its speedup by the same clock as the log's. An episode shows a "
                "turn that audited numbers leave out if it has one, else its fastest."),
            .widthInDigits = 17,
            .startsHidden = own->empty(),
            .number = [own](Row row) { return numberOf(markOf(*own, {&row, 1})); },
            .parseTerm = std::bind_front(termOf, own),
            .choices = choices(),
            .cell =
                [own, run](const Place& place) {
                    // One kernel cannot speak for a level or a step.
                    if (own->empty() || (place.isGroup() && place.grouping != RunTable::ByTask)) {
                        return Cell{};
                    }
                    const std::span rows = place.isGroup() ? place.rows : std::span(&place.row, 1);
                    const RerunMark* mark = markOf(*own, rows, place.detail);
                    return rerunCell(mark, mark != nullptr && isOfFalseTurn(*run, rows, mark));
                },
            .groupNumber = [own](std::span<const Row> rows) { return numberOf(markOf(*own, rows)); },
            .exportedText = [own](Row row) { return rerunCell(markOf(*own, {&row, 1}), false).text; }};
}

} // namespace ks
