#include "views/run/training_page.h"

#include "models/runs/pages/steps_dashboard.h"
#include "models/table/filter_terms.h"
#include "views/common/widgets.h"
#include "views/dashboard/dashboard_view.h"

#include <QBoxLayout>
#include <QPushButton>

namespace ks {

TrainingPage::TrainingPage(RunDocument* document, Exporter* exporter)
    : RowsPage(document),
      dashboard_(new DashboardView(exporter)),
      allSteps_(new QPushButton(tr("All Steps"))) {
    dashboard_->setObjectName("trainingDashboard");
    dashboard_->setRemedy(tr("Clear the Filter"));
    allSteps_->setObjectName("allSteps");
    auto* bar = new QWidget;
    setRole(bar, "bar");
    QBoxLayout* barLayout = row(bar, {12, 5, 12, 6});
    barLayout->addWidget(plainLabel(tr("Drag across a chart to filter to those steps."), "muted"), 1);
    barLayout->addWidget(allSteps_);
    QBoxLayout* layout = column(this);
    layout->addWidget(bar);
    layout->addWidget(dashboard_, 1);

    connect(allSteps_, &QPushButton::clicked, this, [=, this] { document->setFilter(filterWithoutSteps()); });
    connect(dashboard_, &DashboardView::remedyRequested, this, [document] { document->setFilter({}); });
    connect(dashboard_, &DashboardView::filterRequested, this, [=, this](const QString& terms) {
        document->setFilter(narrowFilter(filterWithoutSteps(), terms));
    });
}

QString TrainingPage::filterWithoutSteps() const {
    return withDemand(document()->filterInForce(), "step", {});
}

void TrainingPage::refresh() {
    allSteps_->setEnabled(filterWithoutSteps() != narrowFilter(document()->filterInForce(), {}));
    job_.startWhenFree([this, filteredRun = document()->filteredRun()](const LatestJob::Context&) {
        return [this, dashboard = makeDashboard([filteredRun](const std::stop_token&) {
                          return stepsDashboard(applyScoring(filteredRun, {}));
                      })] { dashboard_->setDashboard(dashboard); };
    });
}

} // namespace ks
