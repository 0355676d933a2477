#include "models/documents/comparison_document.h"

#include "models/analysis/comparison_table.h"
#include "models/boards/comparison_board.h"

#include <algorithm>

namespace ks {

ComparisonDocument::ComparisonDocument(BothSides<RunDocument*> sides, Scoring scoring)
    : sides_(sides), scoring_(scoring) {
    for (RunDocument* side : sides_) {
        side->setParent(this);
        connect(side, &Document::rowsChanged, this, &ComparisonDocument::compare);
        connect(side, &RunDocument::stateChanged, this, [this, side] {
            // A finished load is followed by its rows.
            if (side->state() != RunDocument::State::Loaded) {
                compare();
            }
        });
    }
    connect(&job_, &LatestJob::failed, this, &ComparisonDocument::comparingChanged);
    connect(&job_, &LatestJob::failed, this, &ComparisonDocument::failed);
    compare();
}

void ComparisonDocument::swapSides() {
    std::swap(sides_[kLeft], sides_[kRight]);
    compared_ = {};
    compare();
}

void ComparisonDocument::setScoring(Scoring scoring) {
    scoring_ = scoring;
    compare();
}

std::shared_ptr<const RunComparison> ComparisonDocument::comparison() const {
    const TablePointer table = shownTable();
    return table ? std::static_pointer_cast<const ComparisonTable>(table)->comparison : nullptr;
}

void ComparisonDocument::compare() {
    // A verdict on half a log would only flicker.
    if (std::ranges::any_of(sides_, [](const RunDocument* side) {
            return !side->run() || side->state() == RunDocument::State::Loading;
        })) {
        return;
    }
    const std::pair wanted(
        BothSides<std::shared_ptr<const Rows>>{sides_[kLeft]->shownRows(), sides_[kRight]->shownRows()},
        scoring_);
    if (std::exchange(compared_, wanted) == wanted) {
        return;
    }
    job_.start([this, entrants = BothSides<Entrant>{sides_[kLeft]->entrant(), sides_[kRight]->entrant()},
                scoring = scoring_](const LatestJob::Context& context) {
        const auto comparison =
            std::make_shared<const RunComparison>(compareRuns(entrants, scoring, context.stop));
        const auto remake = [comparison](const std::stop_token& stop) {
            return comparisonBoard(comparedAnew(*comparison, stop));
        };
        return [this, table = makeComparisonTable(comparison),
                board = remakable(comparisonBoard(comparison), remake)] {
            board_ = board;
            setTable(table);
            Q_EMIT boardChanged();
            Q_EMIT comparingChanged();
        };
    });
    Q_EMIT comparingChanged();
}

} // namespace ks
