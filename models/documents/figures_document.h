#pragma once

#include "models/analysis/figures.h"
#include "models/boards/board.h"
#include "models/documents/latest_job.h"

namespace ks {

/// Keeps the figures of some runs current, in a worker. A new threshold reuses their numbers.
class FiguresDocument : public QObject {
    Q_OBJECT

public:
    explicit FiguresDocument(QObject* parent);

    void setRuns(std::vector<Entrant> entrants, Scoring scoring, bool sharedOnly);
    void setThreshold(double threshold);
    double threshold() const { return threshold_; }

Q_SIGNALS:
    void boardChanged(const ks::BoardPointer& board);

private:
    using MakeFigures = std::function<std::shared_ptr<const Figures>(const std::stop_token&)>;

    void updateBoard();

    MakeFigures makeFigures_;
    std::shared_ptr<const Figures> figures_;
    double threshold_ = 1;
    LatestJob figuresJob_{this};
    LatestJob boardJob_{this};
};

} // namespace ks
