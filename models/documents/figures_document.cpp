#include "models/documents/figures_document.h"

#include "models/boards/figures_board.h"

namespace ks {

FiguresDocument::FiguresDocument(QObject* parent) : QObject(parent) {
    for (LatestJob* job : {&figuresJob_, &boardJob_}) {
        connect(job, &LatestJob::failed, this, [this](const QString& message) {
            Q_EMIT boardChanged(std::make_shared<const Board>(Board{.gap = message}));
        });
    }
}

void FiguresDocument::setRuns(std::vector<Entrant> entrants, Scoring scoring, bool sharedOnly) {
    distinguishNames(entrants);
    figuresJob_.startWhenFree([this, entrants = std::move(entrants), scoring,
                               sharedOnly](const LatestJob::Context& context) {
        std::vector<Counted> runs;
        runs.reserve(entrants.size());
        for (const Entrant& entrant : entrants) {
            runs.push_back(applyScoring(entrant, scoring));
        }
        return
            [this, figures = std::make_shared<const Figures>(makeFigures(runs, sharedOnly, context.stop))] {
                figures_ = figures;
                makeBoard();
            };
    });
}

void FiguresDocument::setThreshold(double threshold) {
    threshold_ = threshold;
    if (figures_) {
        makeBoard();
    }
}

void FiguresDocument::makeBoard() {
    boardJob_.startWhenFree([this, figures = figures_, threshold = threshold_](const LatestJob::Context&) {
        return [this, board = std::make_shared<const Board>(figuresBoard(figures, threshold))] {
            Q_EMIT boardChanged(board);
        };
    });
}

} // namespace ks
