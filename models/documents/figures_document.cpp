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
    const MakeFigures make = [entrants = std::move(entrants), scoring,
                              sharedOnly](const std::stop_token& stop) {
        std::vector<Counted> runs;
        runs.reserve(entrants.size());
        for (const Entrant& entrant : entrants) {
            runs.push_back(applyScoring(entrant, scoring));
        }
        return std::make_shared<const Figures>(makeFigures(runs, sharedOnly, stop));
    };
    figuresJob_.startWhenFree([this, make](const LatestJob::Context& context) {
        return [this, make, figures = make(context.stop)] {
            makeFigures_ = make;
            figures_ = figures;
            updateBoard();
        };
    });
}

void FiguresDocument::setThreshold(double threshold) {
    threshold_ = threshold;
    if (figures_) {
        updateBoard();
    }
}

void FiguresDocument::updateBoard() {
    boardJob_.startWhenFree([this, figures = figures_, make = makeFigures_,
                             threshold = threshold_](const LatestJob::Context&) {
        const auto remake = [=](const std::stop_token& stop) { return figuresBoard(make(stop), threshold); };
        return [this, board = remakable(figuresBoard(figures, threshold), remake)] {
            Q_EMIT boardChanged(board);
        };
    });
}

} // namespace ks
