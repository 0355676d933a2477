#include "views/charts/chart_view.h"

#include "models/core/strings.h"
#include "models/dashboard/charts/layout.h"
#include "views/charts/drawing_painter.h"
#include "views/common/theme.h"

#include <QApplication>
#include <QBarSet>
#include <QGraphicsLayout>
#include <QHelpEvent>
#include <QHorizontalBarSeries>
#include <QHorizontalStackedBarSeries>
#include <QLineSeries>
#include <QStackedBarSeries>
#include <QToolTip>
#include <QValueAxis>

#include <map>

namespace ks {
namespace {

using Target = Drawing::Target;

QColor themed(Ink ink) {
    return Theme::instance().color(ink);
}

QAbstractBarSeries* newSeries(const BarChartSpec& spec) {
    if (spec.orientation == Qt::Vertical) {
        return new QStackedBarSeries;
    }
    if (spec.sideBySide) {
        return new QHorizontalBarSeries;
    }
    return new QHorizontalStackedBarSeries;
}

} // namespace

ChartView::ChartView(std::function<void(const Meaning&)> onActivated)
    : onActivated_(std::move(onActivated)), xAxis_(new QValueAxis(this)), yAxis_(new QValueAxis(this)) {
    setFrameShape(QFrame::NoFrame);
    setInteractive(false);
    // The scene changes only while it is being painted, and would then ask to be painted again.
    setViewportUpdateMode(NoViewportUpdate);
    setFocusPolicy(Qt::TabFocus);
    viewport()->setMouseTracking(true);
    chart()->legend()->hide();
    chart()->setBackgroundVisible(false);
    chart()->setMargins({});
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    chart()->addAxis(xAxis_, Qt::AlignBottom);
    chart()->addAxis(yAxis_, Qt::AlignLeft);
    xAxis_->hide();
    yAxis_->hide();
    connect(&Theme::instance(), &Theme::changed, this, &ChartView::invalidate);
}

void ChartView::setContent(Chart content) {
    content_ = std::move(content);
    invalidate();
}

void ChartView::invalidate() {
    stale_ = true;
    highlighted_ = nullptr;
    setRenderHint(QPainter::Antialiasing, bars() == nullptr);
    updateGeometry();
    viewport()->update();
}

void ChartView::layOutIfStale() {
    if (!std::exchange(stale_, false)) {
        return;
    }
    drawing_ = layOutChart(content_, size(), letteringOf(font()));
    chart()->removeAllSeries();
    if (bars() == nullptr) {
        addLineSeries();
    } else if (!bars()->bars.empty()) {
        addBarSeries();
    }
    chart()->layout()->activate();
}

void ChartView::attach(QAbstractSeries* series) {
    chart()->addSeries(series);
    series->attachAxis(xAxis_);
    series->attachAxis(yAxis_);
}

void ChartView::addBarSeries() {
    const BarChartSpec& spec = *bars();
    const bool isHorizontal = spec.orientation == Qt::Horizontal;
    const qsizetype count = std::ssize(spec.bars);
    // A set has one colour, so each layer of the stack needs a set for each of its colours.
    // Qt Charts counts rows, and the sets within one, from the bottom.
    std::map<std::pair<int, Ink>, QList<qreal>> sets;
    for (qsizetype index = 0; const BarChartSpec::Bar& bar : spec.bars) {
        for (int layer = 0; const BarChartSpec::Segment& segment : bar.segments) {
            QList<qreal>& values = sets[{layer, segment.ink}];
            values.resize(count);
            values[isHorizontal ? count - 1 - index : index] = segment.value;
            layer += spec.sideBySide ? -1 : 1;
        }
        ++index;
    }
    QAbstractBarSeries* series = newSeries(spec);
    for (const auto& [key, values] : sets) {
        auto* set = new QBarSet({}, series);
        set->append(values);
        set->setBrush(themed(key.second));
        set->setPen(QPen(Qt::transparent, 0));
        series->append(set);
    }
    series->setBarWidth(drawing_.barShare);
    chart()->setPlotArea(drawing_.plot);
    attach(series);
    (isHorizontal ? yAxis_ : xAxis_)->setRange(-0.5, static_cast<double>(count) - 0.5);
    (isHorizontal ? xAxis_ : yAxis_)->setRange(0, drawing_.fullScale);
}

/// The axes count pixels over the whole view, so that a line on the edge of the plot is not cut in half.
void ChartView::addLineSeries() {
    chart()->setPlotArea(rect());
    for (const Drawing::Shape& shape : drawing_.marks) {
        const auto& line = std::get<Drawing::Line>(shape);
        QList<QPointF> points = line.points;
        for (QPointF& point : points) {
            point.setY(height() - point.y());
        }
        auto* series = new QLineSeries;
        series->setPen(penOf(line, themed(line.ink)));
        series->replace(points);
        attach(series);
    }
    xAxis_->setRange(0, width());
    yAxis_->setRange(0, height());
}

QSize ChartView::sizeHint() const {
    const Lettering lettering = letteringOf(font());
    return QSizeF(11 * lettering.line, naturalHeight(content_, width(), lettering)).toSize();
}

void ChartView::resizeEvent(QResizeEvent* event) {
    QChartView::resizeEvent(event);
    invalidate();
}

void ChartView::paintEvent(QPaintEvent* event) {
    layOutIfStale();
    QChartView::paintEvent(event);
}

void ChartView::drawBackground(QPainter* painter, const QRectF& rect) {
    painter->fillRect(rect, colors().surface);
    paintShapes(*painter, drawing_.behind, themed);
}

void ChartView::drawForeground(QPainter* painter, const QRectF& /*rect*/) {
    painter->setFont(font());
    paintShapes(*painter, drawing_.inFront, themed);
    if (const QRectF band = draggedBand(); !band.isNull()) {
        QColor tint = colors().accent;
        tint.setAlphaF(0.18F);
        painter->fillRect(band.intersected(drawing_.plot), tint);
    } else if (highlighted_ != nullptr && bars() != nullptr) {
        QColor veil = colors().muted;
        veil.setAlphaF(0.14F);
        painter->fillRect(highlighted_->area, veil);
    } else if (highlighted_ != nullptr) {
        painter->setPen(QPen(colors().text, 1.5));
        painter->drawEllipse(highlighted_->centre, 6, 6);
    }
}

const Target* ChartView::targetOf(int group, int item) {
    layOutIfStale();
    const auto found = std::ranges::find_if(
        drawing_.targets, [&](const Target& target) { return target.group == group && target.item == item; });
    return found == drawing_.targets.end() ? nullptr : &*found;
}

const Target* ChartView::targetAt(QPointF position) {
    layOutIfStale();
    const Target* nearest = nullptr;
    for (const Target& target : drawing_.targets) {
        if (target.area.contains(position) &&
            (nearest == nullptr ||
             QLineF(position, target.centre).length() <= QLineF(position, nearest->centre).length())) {
            nearest = &target;
        }
    }
    return nearest;
}

/// One pair of arrows goes through the bars or series, the other through their segments or points.
const Target* ChartView::targetAfterKey(int key) const {
    const std::vector<Target>& targets = drawing_.targets;
    if (highlighted_ == nullptr) {
        return targets.empty() ? nullptr : targets.data();
    }
    const bool isColumns = bars() != nullptr && bars()->orientation == Qt::Vertical;
    const bool acrossGroups = (key == Qt::Key_Up || key == Qt::Key_Down) != isColumns;
    const bool forwards = key == Qt::Key_Right || key == (isColumns ? Qt::Key_Up : Qt::Key_Down);
    const std::ptrdiff_t step = forwards ? 1 : -1;
    for (std::ptrdiff_t index = highlighted_ - targets.data() + step;
         index >= 0 && index < std::ssize(targets); index += step) {
        const Target& next = targets[static_cast<std::size_t>(index)];
        if (!acrossGroups || next.group != highlighted_->group) {
            return &next;
        }
    }
    return nullptr;
}

Meaning ChartView::meaningOf(const Target* target) const {
    return target != nullptr ? content_.meaningOf(target->group, target->item) : Meaning();
}

void ChartView::highlight(const Target* target) {
    if (target != highlighted_) {
        for (const Target* changed : {std::exchange(highlighted_, target), target}) {
            if (changed != nullptr) {
                viewport()->update(changed->area.toAlignedRect());
            }
        }
        viewport()->setCursor(meaningOf(target).isClickable ? Qt::PointingHandCursor : Qt::ArrowCursor);
    }
}

void ChartView::activate(const Target* target) {
    if (const Meaning meaning = meaningOf(target); meaning.isClickable) {
        onActivated_(meaning);
    }
}

QRectF ChartView::draggedBand() const {
    if (!drag_ || std::abs(drag_->dx()) < QApplication::startDragDistance()) {
        return {};
    }
    return QRectF(drag_->x1(), drawing_.plot.top(), drag_->dx(), drawing_.plot.height()).normalized();
}

void ChartView::activateBand(const QRectF& band) {
    double from = kMissing;
    double to = kMissing;
    for (const Target& target : drawing_.targets) {
        if (target.centre.x() >= band.left() && target.centre.x() <= band.right()) {
            const double x = plot()
                                 ->series[static_cast<std::size_t>(target.group)]
                                 .points[static_cast<std::size_t>(target.item)]
                                 .x();
            from = std::fmin(from, x);
            to = std::fmax(to, x);
        }
    }
    if (isKnown(from)) {
        constexpr int kDigits = 15;
        onActivated_({.filter = QStringLiteral("%1>=%2 %1<=%3")
                                    .arg(plot()->rangeKey, QString::number(from, 'g', kDigits),
                                         QString::number(to, 'g', kDigits))});
    }
}

bool ChartView::followMouse(const QEvent& event) {
    const QEvent::Type type = event.type();
    if (type != QEvent::MouseMove && type != QEvent::MouseButtonPress && type != QEvent::MouseButtonRelease) {
        return false;
    }
    const auto& mouse = static_cast<const QMouseEvent&>(event);
    const Target* under = targetAt(mouse.position());
    if (drag_) {
        drag_->setP2(mouse.position());
        viewport()->update();
    }
    const QRectF band = draggedBand();
    if (type == QEvent::MouseMove) {
        highlight(band.isNull() ? under : nullptr);
    } else if (mouse.button() != Qt::LeftButton) {
        return false;
    } else if (type == QEvent::MouseButtonRelease) {
        if (std::exchange(drag_, {})) {
            band.isNull() ? activate(under) : activateBand(band);
        }
    } else if (plot() != nullptr && !plot()->rangeKey.isEmpty()) {
        drag_ = QLineF(mouse.position(), mouse.position());
    } else {
        activate(under);
    }
    return true;
}

bool ChartView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave) {
        highlight(nullptr);
    } else if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const Target* under = targetAt(help->pos());
        QToolTip::showText(help->globalPos(),
                           under != nullptr ? toolTipOf(meaningOf(under).toolTip) : QString(), this);
    } else {
        return followMouse(*event) || QChartView::viewportEvent(event);
    }
    return true;
}

void ChartView::keyPressEvent(QKeyEvent* event) {
    layOutIfStale();
    const int key = event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) {
        activate(highlighted_);
    } else if (key < Qt::Key_Left || key > Qt::Key_Down) {
        event->ignore();
    } else if (const Target* next = targetAfterKey(key)) {
        highlight(next);
        QToolTip::showText(mapToGlobal(next->centre.toPoint()), toolTipOf(meaningOf(next).toolTip), this);
    }
}

void ChartView::focusOutEvent(QFocusEvent* event) {
    highlight(nullptr);
    QChartView::focusOutEvent(event);
}

void ChartView::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

} // namespace ks
