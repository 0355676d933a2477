#include "models/core/format.h"
#include "models/dashboard/charts/clipping.h"
#include "models/dashboard/charts/layout_parts.h"

#include <QLocale>
#include <QSet>

#include <algorithm>

namespace ks {
namespace {

using Axis = PlotSpec::Axis;
using Kind = PlotSpec::Series::Kind;
using Label = Drawing::Label;
using Anchor = Label::Anchor;

/// Beyond this many, points are smaller, and those that would cover each other are drawn once.
constexpr std::size_t kManyPoints = 1'000;
constexpr double kPointCell = 3;
constexpr double kReach = 9;

/// An axis with round ends, and its ticks.
class Scale {
public:
    Scale(Axis axis, int mostTicks) : axis_(std::move(axis)) {
        axis_.from = firstKnown(axis_.exactFrom, firstKnown(axis_.from, axis_.isLog ? 1 : 0));
        axis_.to = firstKnown(axis_.exactTo, firstKnown(axis_.to, axis_.from));
        axis_.startsRound = axis_.startsRound || isKnown(axis_.exactFrom);
        // One absurd value must not make the ticks overflow.
        constexpr double kLimit = 1e9;
        axis_.from = std::clamp(axis_.from, axis_.isLog ? 1 / kLimit : -kLimit, kLimit / 10);
        axis_.to = std::clamp(axis_.to > axis_.from || axis_.isLog ? axis_.to : axis_.from + 1,
                              axis_.from + 1 / kLimit, kLimit);
        const std::pair asked(axis_.from, axis_.to);
        if (!axis_.labels.isEmpty()) {
            chooseLabelTicks(mostTicks);
        } else if (axis_.isLog) {
            chooseLogTicks(mostTicks);
        } else {
            chooseLinearTicks(mostTicks);
        }
        axis_.from = isKnown(axis_.exactFrom) ? asked.first : axis_.from;
        axis_.to = isKnown(axis_.exactTo) ? asked.second : axis_.to;
        std::erase_if(ticks_, [this](double tick) { return place(tick) < -1e-6 || place(tick) > 1 + 1e-6; });
    }

    const std::vector<double>& ticks() const { return ticks_; }
    double from() const { return axis_.from; }
    double to() const { return axis_.to; }

    /// From 0 to 1. A value beyond an end lies on it, unless that end is exact.
    double place(double value) const {
        const double share = axis_.isLog ? std::log(value / axis_.from) / std::log(axis_.to / axis_.from)
                                         : (value - axis_.from) / (axis_.to - axis_.from);
        constexpr double kFar = 1e6;
        return std::fmax(isKnown(axis_.exactFrom) ? -kFar : 0,
                         std::fmin(share, isKnown(axis_.exactTo) ? kFar : 1));
    }

    QString text(double tick) const {
        if (!axis_.labels.isEmpty()) {
            return axis_.labels.at(static_cast<qsizetype>(tick));
        }
        switch (axis_.unit) {
        case Axis::Unit::Count: return formatCount(tick);
        case Axis::Unit::Share: return QLocale().toString(100 * tick, 'g', 3) + u'%';
        case Axis::Unit::Speedup:
            return (axis_.isLog && tick < 0.25 && !inDecades_ ? "1/" + formatCount(1 / tick) : plain(tick)) +
                   u'×';
        case Axis::Unit::Number: break;
        }
        return plain(tick);
    }

private:
    QString plain(double tick) const {
        return QLocale().toString(tick, 'g', axis_.isLog && tick < 1 ? 4 : 7).toLower();
    }

    /// The last always has its label.
    void chooseLabelTicks(int mostTicks) {
        const qsizetype count = axis_.labels.size();
        axis_.from = -0.5;
        axis_.to = static_cast<double>(count) - 0.5;
        const qsizetype every = (count + mostTicks - 1) / mostTicks;
        for (qsizetype index = (count - 1) % every; index < count; index += every) {
            ticks_.push_back(static_cast<double>(index));
        }
    }

    void chooseLinearTicks(int mostTicks) {
        const bool counts = axis_.unit == Axis::Unit::Count;
        const double step = std::max(counts ? 1 : 0.0, roundStep((axis_.to - axis_.from) / mostTicks));
        axis_.to = counts ? axis_.to : std::ceil(axis_.to / step - 1e-9) * step;
        double first = std::ceil(axis_.from / step);
        if (axis_.startsRound) {
            first = std::floor(axis_.from / step + 1e-9);
            axis_.from = first * step;
        } else if (std::fmod(axis_.from, step) != 0) {
            ticks_.push_back(axis_.from);
        }
        // Counted apart from `first`, which may be too large for a step of one to change it.
        for (int count = 0; count <= 2 * mostTicks && (first + count) * step <= axis_.to + step * 1e-6;
             ++count) {
            ticks_.push_back((first + count) * step);
        }
    }

    void chooseLogTicks(int mostTicks) {
        constexpr double kWidestInDoublings = 300;
        inDecades_ = axis_.unit != Axis::Unit::Count && axis_.to / axis_.from > kWidestInDoublings;
        const double lowestDoubling = std::floor(std::log2(axis_.from));
        axis_.to = std::exp2(std::max(lowestDoubling + 1, std::ceil(std::log2(axis_.to))));
        axis_.from = std::exp2(lowestDoubling);
        const auto powerOf = [&](double value) { return inDecades_ ? std::log10(value) : std::log2(value); };
        const int lowest = static_cast<int>(std::ceil(powerOf(axis_.from)));
        const int highest = static_cast<int>(std::floor(powerOf(axis_.to)));
        const int every = std::max(1, (highest - lowest + mostTicks - 1) / mostTicks);
        for (int power = lowest; power <= highest; ++power) {
            if (power % every == 0) {
                ticks_.push_back(std::pow(inDecades_ ? 10 : 2, power));
            }
        }
    }

    Axis axis_;
    std::vector<double> ticks_;
    bool inDecades_ = false;
};

constexpr double kWidestLabelInLines = 8;

int mostTicksAlong(const Axis& axis, double width, const Lettering& lettering) {
    if (axis.labels.isEmpty()) {
        const double roomInLines = axis.to >= 1e5 ? 5.5 : 3.4;
        return std::clamp(static_cast<int>(width / (roomInLines * lettering.line)), 2, 10);
    }
    const auto longest = std::ranges::max_element(axis.labels, {}, &QString::size);
    const double widest = std::min(lettering.widthOf(*longest), kWidestLabelInLines * lettering.line);
    return std::max(1, static_cast<int>((width - 5 * lettering.line) / (widest + 2 * kGap)));
}

class PlotLayout {
public:
    PlotLayout(const PlotSpec& spec, const QRectF& area, const Lettering& lettering, Drawing& drawing)
        : spec_(spec),
          area_(area),
          lettering_(lettering),
          drawing_(drawing),
          x_(spec.x, mostTicksAlong(spec.x, area.width(), lettering)),
          y_(spec.y, std::clamp(static_cast<int>(area.height() / (2.4 * lettering.line)), 2, 8)) {
        const double line = lettering.line;
        double widest = 0;
        for (const double tick : y_.ticks()) {
            widest = std::max(widest, lettering.widthOf(y_.text(tick)));
        }
        drawing.plot =
            area.marginsRemoved({line + widest + 2 * kGap, line / 2 + 1, 1.3 * line, 2 * line + 2 * kGap});
        drawing.plot.setSize(drawing.plot.size().expandedTo({1, 1}));
    }

    void addAxes() {
        const QRectF& plot = drawing_.plot;
        const double line = lettering_.line;
        for (const double gap : spec_.gaps) {
            drawing_.behind.emplace_back(Drawing::Box{
                {QPointF(at({gap - 0.5, 1}).x(), plot.top()), QPointF(at({gap + 0.5, 1}).x(), plot.bottom())},
                kGapInk});
        }
        for (const double tick : x_.ticks()) {
            const double x = at({tick, 1}).x();
            drawing_.behind.emplace_back(Drawing::Line{{{x, plot.top()}, {x, plot.bottom()}}, Ink::Border});
            const QString text = lettering_.elided(x_.text(tick), kWidestLabelInLines * line);
            addAxisLabel(
                {{std::min(x, area_.right() - lettering_.widthOf(text) / 2), plot.bottom() + kGap + line / 2},
                 text,
                 Ink::Muted,
                 Anchor::Middle},
                lettering_, drawing_);
        }
        for (const double tick : y_.ticks()) {
            const double y = at({1, tick}).y();
            drawing_.behind.emplace_back(Drawing::Line{{{plot.left(), y}, {plot.right(), y}}, Ink::Border});
            drawing_.inFront.emplace_back(
                Label{{plot.left() - kGap, y}, y_.text(tick), Ink::Muted, Anchor::End});
        }
        drawing_.behind.emplace_back(
            Drawing::Line{{plot.topLeft(), plot.bottomLeft(), plot.bottomRight()}, Ink::StrongBorder});
        drawing_.inFront.emplace_back(Label{{plot.center().x(), area_.bottom() - line / 2 - 2},
                                            lettering_.elided(spec_.x.title, plot.width()),
                                            Ink::Text,
                                            Anchor::Middle});
        drawing_.inFront.emplace_back(Label{{area_.left() + line / 2, plot.center().y()},
                                            lettering_.elided(spec_.y.title, plot.height() + line),
                                            Ink::Text,
                                            Anchor::MiddleTurned});
        if (isKnown(spec_.markedX) && inSight().contains({at({spec_.markedX, 1}).x(), plot.top()})) {
            const double x = at({spec_.markedX, 1}).x();
            drawing_.behind.emplace_back(
                Drawing::Line{{{x, plot.top()}, {x, plot.bottom()}}, Ink::Text, 1, 1});
        }
        if (isKnown(spec_.markedY) && inSight().contains({plot.left(), at({1, spec_.markedY}).y()})) {
            const double y = at({1, spec_.markedY}).y();
            drawing_.behind.emplace_back(
                Drawing::Line{{{plot.left(), y}, {plot.right(), y}}, Ink::Text, 1.5, kMarkPattern});
        }
        if (spec_.hasDiagonal) {
            const auto [from, to] = std::pair(std::max(x_.from(), y_.from()), std::min(x_.to(), y_.to()));
            if (from < to) {
                drawing_.behind.emplace_back(
                    Drawing::Line{{at({from, from}), at({to, to})}, Ink::Muted, 1, 1});
            }
        }
    }

    void addSeries(const PlotSpec::Series& series, int group, bool isCrowded) {
        QList<QPointF> points;
        QSet<std::pair<int, int>> taken;
        for (int item = -1; const QPointF& value : series.points) {
            ++item;
            if (!isKnown(value.x()) || !isKnown(value.y())) {
                continue;
            }
            const QPointF point = at(value);
            if (isCrowded) {
                const qsizetype before = taken.size();
                taken.insert(
                    {static_cast<int>(point.x() / kPointCell), static_cast<int>(point.y() / kPointCell)});
                if (taken.size() == before) {
                    continue;
                }
            }
            points << point;
            if (series.meaning && inSight().contains(point)) {
                drawing_.targets.push_back(
                    {QRectF(point.x() - kReach, point.y() - kReach, 2 * kReach, 2 * kReach), point, group,
                     item});
            }
        }
        QList<QPointF> seen = points;
        seen.removeIf([this](QPointF point) { return !inSight().contains(point); });
        if (series.kind == Kind::Points) {
            drawing_.inFront.emplace_back(Drawing::Markers{seen, series.ink, series.pattern,
                                                           isCrowded ? 1.8 : 3.6, isCrowded ? 1 : 0.85});
            return;
        }
        for (const QList<QPointF>& piece : clippedLine(points, inSight())) {
            drawing_.marks.emplace_back(Drawing::Line{piece, series.ink, kLineWidth, series.pattern});
        }
        addBand(series);
        constexpr qsizetype kMostMarkers = 32;
        if (series.kind == Kind::Area) {
            drawing_.behind.emplace_back(Drawing::Wash{clippedOutline(points, inSight()), series.ink});
        } else if (series.kind == Kind::MarkedLine && seen.size() <= kMostMarkers) {
            drawing_.inFront.emplace_back(Drawing::Markers{seen, series.ink, series.pattern});
        }
    }

private:
    void addBand(const PlotSpec::Series& series) {
        QList<QPointF> outline;
        for (std::size_t item = 0; const auto& [low, high] : series.band) {
            if (const QPointF value = series.points[item++]; isKnown(value.x()) && isKnown(value.y())) {
                outline.append(at({value.x(), firstKnown(high, value.y())}));
                outline.prepend(at({value.x(), firstKnown(low, value.y())}));
            }
        }
        if (!outline.isEmpty()) {
            drawing_.behind.emplace_back(Drawing::Wash{clippedOutline(outline, inSight()), series.ink});
        }
    }

    /// Rounding must not cut off what lies on an edge.
    QRectF inSight() const { return drawing_.plot.adjusted(-0.01, -0.01, 0.01, 0.01); }

    QPointF at(QPointF value) const {
        const QRectF& plot = drawing_.plot;
        return {plot.left() + x_.place(value.x()) * plot.width(),
                plot.bottom() - y_.place(value.y()) * plot.height()};
    }

    const PlotSpec& spec_;
    QRectF area_;
    const Lettering& lettering_;
    Drawing& drawing_;
    Scale x_;
    Scale y_;
};

} // namespace

void addPlot(const PlotSpec& spec, const QRectF& area, const Lettering& lettering, Drawing& drawing) {
    PlotLayout layout(spec, area, lettering, drawing);
    layout.addAxes();
    std::size_t scattered = 0;
    for (const PlotSpec::Series& series : spec.series) {
        scattered += series.kind == Kind::Points ? series.points.size() : 0;
    }
    for (int group = 0; const PlotSpec::Series& series : spec.series) {
        layout.addSeries(series, group++, series.kind == Kind::Points && scattered > kManyPoints);
    }
}

} // namespace ks
