#include "views/run/training_page.h"

#include "models/boards/steps_board.h"
#include "models/table/filter_terms.h"
#include "views/board/board_view.h"
#include "views/common/widgets.h"

#include <QBoxLayout>
#include <QPushButton>

namespace ks {

TrainingPage::TrainingPage(RunDocument* document, Exporter* exporter)
    : RowsPage(document), board_(new BoardView(exporter)), allSteps_(new QPushButton(tr("All Steps"))) {
    board_->setObjectName("trainingBoard");
    board_->setRemedy(tr("Clear the Filter"));
    allSteps_->setObjectName("allSteps");
    auto* bar = new QWidget;
    setRole(bar, "bar");
    QBoxLayout* barLayout = row(bar, {12, 5, 12, 6});
    barLayout->addWidget(plainLabel(tr("Drag across a chart to filter to those steps."), "muted"), 1);
    barLayout->addWidget(allSteps_);
    QBoxLayout* layout = column(this);
    layout->addWidget(bar);
    layout->addWidget(board_, 1);

    connect(allSteps_, &QPushButton::clicked, this, [=, this] { document->setFilter(filterWithoutSteps()); });
    connect(board_, &BoardView::remedyRequested, this, [document] { document->setFilter({}); });
    connect(board_, &BoardView::filterRequested, this, [=, this](const QString& terms) {
        document->setFilter(narrowFilter(filterWithoutSteps(), terms));
    });
}

QString TrainingPage::filterWithoutSteps() const {
    return withDemand(document()->filterInForce(), "step", {});
}

void TrainingPage::refresh() {
    allSteps_->setEnabled(filterWithoutSteps() != narrowFilter(document()->filterInForce(), {}));
    job_.startWhenFree([this, entrant = document()->entrant()](const LatestJob::Context&) {
        return [this, board = makeBoard([entrant](const std::stop_token&) {
                          return stepsBoard(applyScoring(entrant, {}));
                      })] { board_->setBoard(board); };
    });
}

} // namespace ks
