#pragma once

#include "models/dashboard/charts/drawing.h"

#include <QChartView>

class QValueAxis;

namespace ks {

/// Qt Charts draws the bars and lines. The rest is painted from the Drawing: Qt Charts would read labels
/// as HTML, drop repeated ones and shorten them to dots, and it takes seconds over a large scatter.
class ChartView : public QChartView {
public:
    explicit ChartView(std::function<void(const Meaning&)> onActivated);

    void setContent(Chart content);
    const Chart& content() const { return content_; }
    const Drawing::Target* targetOf(int group, int item);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void drawBackground(QPainter* painter, const QRectF& rect) override;
    void drawForeground(QPainter* painter, const QRectF& rect) override;
    bool viewportEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    const BarChartSpec* bars() const { return std::get_if<BarChartSpec>(&content_.spec); }
    const PlotSpec* plot() const { return std::get_if<PlotSpec>(&content_.spec); }
    void invalidate();
    /// It waits until the chart is painted or asked, since a page resizes its charts many times as it
    /// settles.
    void layOutIfStale();
    void addBarSeries();
    void addLineSeries();
    void attach(QAbstractSeries* series);

    const Drawing::Target* targetAt(QPointF position);
    const Drawing::Target* targetAfterKey(int key) const;
    Meaning meaningOf(const Drawing::Target* target) const;
    void highlight(const Drawing::Target* target);
    void activate(const Drawing::Target* target);
    /// Returns whether the event was the mouse's.
    bool followMouse(const QEvent& event);
    /// The band between the press and the pointer; null until that is a drag.
    QRectF draggedBand() const;
    void activateBand(const QRectF& band);

    std::function<void(const Meaning&)> onActivated_;
    Chart content_;
    Drawing drawing_;
    std::optional<QLineF> drag_; ///< Only where the x axis filters.
    bool stale_ = false;
    QValueAxis* xAxis_;
    QValueAxis* yAxis_;
    const Drawing::Target* highlighted_ = nullptr; ///< Into the drawing.
};

} // namespace ks
