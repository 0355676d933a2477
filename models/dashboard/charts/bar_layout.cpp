#include "models/core/format.h"
#include "models/dashboard/charts/layout_parts.h"

#include <algorithm>

namespace ks {
namespace {

using Bar = BarChartSpec::Bar;
using Label = Drawing::Label;
using Anchor = Label::Anchor;

constexpr double kWidestColumn = 56;
/// Of a chart's width, what the labels of its rows may take.
constexpr double kLabelShare = 0.55;

class BarLayout {
public:
    BarLayout(const BarChartSpec& spec, const QRectF& area, const Lettering& lettering, Drawing& drawing)
        : spec_(spec), area_(area), lettering_(lettering), drawing_(drawing), plot_(drawing.plot) {
        double highest = 1;
        for (const Bar& bar : spec.bars) {
            highest = std::max(highest, bar.total());
        }
        tick_ = spec.valuesAreShares ? 0.25 : std::max(1.0, roundStep(highest / 4));
        drawing.fullScale = spec.fullScale > 0 ? spec.fullScale : std::ceil(highest / tick_) * tick_;
    }

    void addRows() {
        const double usualRow = rowLines(spec_, area_.width(), lettering_) * lettering_.line;
        const double size = std::min(area_.height() / count(), kMostRowStretch * usualRow);
        QMarginsF margins;
        for (int index = 0; const Bar& bar : spec_.bars) {
            const QStringList lines = wrappedLines(bar.label, kLabelShare * area_.width(), lettering_,
                                                   size >= 1.8 * lettering_.line ? 2 : 1);
            const double pitch = 0.9 * lettering_.line;
            double y =
                area_.top() + (index++ + 0.5) * size - static_cast<double>(lines.size() - 1) * pitch / 2;
            for (const QString& text : lines) {
                addLabel({area_.left(), y}, text, Ink::Text);
                margins.setLeft(std::max(margins.left(), lettering_.widthOf(text) + 2 * kGap));
                y += pitch;
            }
            for (const BarChartSpec::Segment& segment : bar.segments) {
                margins.setRight(
                    std::max(margins.right(),
                             lettering_.widthOf(orElse(segment.valueText, bar.valueText)) + 2 * kGap));
            }
        }
        margins.setBottom(area_.height() - count() * size);
        setPlot(margins);
        drawing_.barShare = spec_.sideBySide ? 0.78 : 0.64;
        for (int index = 0; const Bar& bar : spec_.bars) {
            addRow(bar, index, {area_.left(), plot_.top() + index * size, area_.width(), size});
            ++index;
        }
    }

    void addColumns() {
        const double line = lettering_.line;
        setPlot(
            {lettering_.widthOf(axisText(drawing_.fullScale)) + 2 * kGap, line + 2, 2 * kGap, line + kGap});
        const double size = plot_.width() / count();
        drawing_.barShare = std::min(spec_.edges.empty() ? 0.64 : 0.88, kWidestColumn / size);
        addGrid();
        addEdges(size);
        double widestLabel = 0;
        double widestValue = 0;
        for (const Bar& bar : spec_.bars) {
            widestLabel = std::max(widestLabel, lettering_.widthOf(bar.label));
            widestValue = std::max(widestValue, lettering_.widthOf(bar.valueText));
        }
        const int labelEvery = static_cast<int>((widestLabel + kGap) / size) + 1;
        for (int index = 0; const Bar& bar : spec_.bars) {
            const QRectF band(plot_.left() + index * size, area_.top(), size, area_.height());
            const double top = addColumn(bar, index, band);
            if (index % labelEvery == 0) {
                addLabel({band.center().x(), underAxis()}, bar.label, Ink::Muted, Anchor::Middle);
            }
            if (widestValue + kGap <= size && !bar.valueText.isEmpty()) {
                const double width = lettering_.widthOf(bar.valueText);
                const QRectF clearing(band.center().x() - width / 2, top - line - 1, width, line);
                drawing_.behind.emplace_back(Drawing::Box{clearing, Ink::Surface});
                addLabel(clearing.center(), bar.valueText, Ink::Text, Anchor::Middle);
            }
            ++index;
        }
    }

private:
    int count() const { return static_cast<int>(spec_.bars.size()); }
    double underAxis() const { return plot_.bottom() + kGap - 2 + lettering_.line / 2; }
    QString axisText(double value) const {
        return spec_.valuesAreShares ? formatShare(value) : formatCount(value);
    }

    void setPlot(const QMarginsF& margins) {
        plot_ = area_.marginsRemoved(margins);
        plot_.setSize(plot_.size().expandedTo({1, 1}));
    }

    void addLabel(QPointF at, const QString& text, Ink ink, Anchor anchor = Anchor::Start) {
        if (!text.isEmpty()) {
            drawing_.inFront.emplace_back(Label{at, text, ink, anchor});
        }
    }

    /// A bar answers along its whole band, so that a thin one is still easy to hit.
    void addRow(const Bar& bar, int index, const QRectF& band) {
        const double middle = band.center().y();
        const double whole = band.height() * drawing_.barShare;
        const double thickness = spec_.sideBySide ? shareOf(whole, bar.segments.size()) : whole;
        QRectF box(plot_.left(), middle - whole / 2, 0, thickness);
        for (int item = 0; const BarChartSpec::Segment& segment : bar.segments) {
            box.setWidth(segment.value / drawing_.fullScale * plot_.width());
            drawing_.marks.emplace_back(Drawing::Box{box, segment.ink});
            addLabel({box.right() + kGap, box.center().y()}, segment.valueText, Ink::Muted);
            QRectF reach = spec_.sideBySide ? QRectF(band.left(), box.top(), band.width(), thickness) : band;
            if (!spec_.sideBySide) {
                reach.setLeft(item == 0 ? band.left() : box.left());
                reach.setRight(item + 1 == std::ssize(bar.segments) ? band.right() : box.right());
            }
            drawing_.targets.push_back({reach, box.center(), index, item++});
            box.translate(spec_.sideBySide ? QPointF(0, thickness) : QPointF(box.width(), 0));
        }
        addLabel({box.left() + kGap, middle}, bar.valueText, Ink::Muted);
    }

    /// Returns where the column ends.
    double addColumn(const Bar& bar, int index, const QRectF& band) {
        const double width = band.width() * drawing_.barShare;
        double top = plot_.bottom();
        for (int item = 0; const BarChartSpec::Segment& segment : bar.segments) {
            const double height = segment.value / drawing_.fullScale * plot_.height();
            top -= height;
            const QRectF box(band.center().x() - width / 2, top, width, height);
            drawing_.marks.emplace_back(Drawing::Box{box, segment.ink});
            QRectF reach = band;
            reach.setBottom(item == 0 ? band.bottom() : box.bottom());
            reach.setTop(item + 1 == std::ssize(bar.segments) ? band.top() : box.top());
            drawing_.targets.push_back({reach, box.center(), index, item++});
        }
        return top;
    }

    void addGrid() {
        for (int step = 0; step * tick_ <= drawing_.fullScale; ++step) {
            const double y = plot_.bottom() - step * tick_ / drawing_.fullScale * plot_.height();
            drawing_.behind.emplace_back(Drawing::Line{{{plot_.left(), y}, {plot_.right(), y}}, Ink::Border});
            addLabel({plot_.left() - kGap, y}, axisText(step * tick_), Ink::Muted, Anchor::End);
        }
    }

    void addEdges(double bandWidth) {
        // Where labels are crowded, the marked one stays.
        std::vector<BarChartSpec::Edge> edges = spec_.edges;
        std::ranges::stable_sort(edges, std::greater(), &BarChartSpec::Edge::marked);
        for (const BarChartSpec::Edge& edge : edges) {
            const double x = plot_.left() + edge.bar * bandWidth;
            const double half = lettering_.widthOf(edge.label) / 2;
            addAxisLabel({{std::max(area_.left() + half, std::min(x, area_.right() - half)), underAxis()},
                          edge.label,
                          edge.marked ? Ink::Text : Ink::Muted,
                          Anchor::Middle},
                         lettering_, drawing_);
            drawing_.inFront.emplace_back(Drawing::Line{
                {{x, edge.marked ? plot_.top() - kGap : plot_.bottom()}, {x, plot_.bottom() + 3}},
                edge.marked ? Ink::Text : Ink::StrongBorder,
                1,
                edge.marked ? 1 : 0});
        }
    }

    const BarChartSpec& spec_;
    QRectF area_;
    const Lettering& lettering_;
    Drawing& drawing_;
    QRectF& plot_;
    double tick_ = 1;
};

} // namespace

double rowLines(const BarChartSpec& spec, double width, const Lettering& lettering) {
    const auto wraps = [&](const Bar& bar) { return lettering.widthOf(bar.label) > kLabelShare * width; };
    if (spec.sideBySide) {
        return 2.5;
    }
    return std::ranges::any_of(spec.bars, wraps) ? 2.3 : 1.6;
}

void addBars(const BarChartSpec& spec, const QRectF& area, const Lettering& lettering, Drawing& drawing) {
    if (spec.bars.empty()) {
        return;
    }
    BarLayout layout(spec, area, lettering, drawing);
    if (spec.orientation == Qt::Horizontal) {
        layout.addRows();
    } else {
        layout.addColumns();
    }
}

} // namespace ks
