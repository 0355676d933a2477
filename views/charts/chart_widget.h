#pragma once

#include "models/dashboard/charts/chart.h"

#include <QWidget>

namespace ks {

class ChartView;

/// A chart whose bars and points can be clicked, or picked with the arrow keys and Enter. It keeps
/// Qt Charts out of the pages.
class ChartWidget : public QWidget {
    Q_OBJECT

public:
    ChartWidget();

    void setChart(Chart chart);
    const Chart& chart() const;
    /// The middle of a bar's segment or of a series' point, in this widget; null if it is not drawn.
    QPoint positionOf(int group, int item = 0) const;

Q_SIGNALS:
    void activated(const ks::Meaning& meaning);

private:
    ChartView* view_;
};

} // namespace ks
