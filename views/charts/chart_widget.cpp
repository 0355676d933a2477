#include "views/charts/chart_widget.h"

#include "views/charts/chart_view.h"
#include "views/common/widgets.h"

#include <QBoxLayout>

namespace ks {

ChartWidget::ChartWidget()
    : view_(new ChartView([this](const Meaning& meaning) { Q_EMIT activated(meaning); })) {
    column(this)->addWidget(view_);
}

void ChartWidget::setChart(Chart chart) {
    setObjectName(chart.name);
    setAccessibleName(chart.title);
    view_->setAccessibleName(chart.title);
    view_->setAccessibleDescription(chart.subtitle);
    view_->setContent(std::move(chart));
}

const Chart& ChartWidget::chart() const {
    return view_->content();
}

QPoint ChartWidget::positionOf(int group, int item) const {
    const Drawing::Target* target = view_->targetOf(group, item);
    return target != nullptr ? target->centre.toPoint() : QPoint();
}

} // namespace ks
