#include "models/dashboard/charts/layout.h"

#include "models/core/error.h"
#include "models/core/strings.h"
#include "models/core/translate.h"
#include "models/dashboard/charts/layout_parts.h"

#include <QTextBoundaryFinder>

namespace ks {
namespace {

/// Sets the entries in lines from the top left of `area`, and returns the height that they take.
double addLegend(const Chart& chart, const QRectF& area, const Lettering& lettering, Drawing& drawing) {
    const double line = lettering.line;
    const std::vector<LegendEntry> entries = legendOf(chart);
    const auto keyWidthOf = [line](const LegendEntry& entry) {
        return entry.pattern == kNone || entry.isMarker ? line - 2 : 1.5 * line;
    };
    const auto widthOf = [&](const LegendEntry& entry) {
        return keyWidthOf(entry) + lettering.widthOf(entry.text) + 3 * kGap;
    };
    double together = 0;
    double widest = 0;
    for (const LegendEntry& entry : entries) {
        together += widthOf(entry);
        widest = std::max(widest, widthOf(entry));
    }
    // Entries that need several lines stand in columns.
    const double columnWidth = together - 2 * kGap > area.width() ? widest : 0;
    QPointF next(area.left(), area.top() + kGap + line / 2);
    for (const LegendEntry& entry : entries) {
        const double keyWidth = keyWidthOf(entry);
        const QString text = lettering.elided(entry.text, area.width() - keyWidth - kGap);
        const double width = std::max(columnWidth, widthOf(entry));
        if (next.x() > area.left() && next.x() + width - 2 * kGap > area.right()) {
            next = {area.left(), next.y() + line + 1};
        }
        const QRectF key(next.x(), next.y() - keyWidth / 2, keyWidth, keyWidth);
        if (entry.glyph) {
            drawing.inFront.emplace_back(Drawing::Glyph{key, *entry.glyph});
        } else if (entry.isMarker) {
            drawing.inFront.emplace_back(Drawing::Markers{{key.center()}, entry.ink, entry.pattern});
        } else if (entry.pattern == kNone) {
            drawing.inFront.emplace_back(Drawing::Box{key.adjusted(1, 1, -1, -1), entry.ink});
        } else {
            drawing.inFront.emplace_back(
                Drawing::Line{{next, next + QPointF(keyWidth, 0)}, entry.ink, kLineWidth, entry.pattern});
        }
        drawing.inFront.emplace_back(Drawing::Label{next + QPointF(keyWidth + kGap - 1, 0), text});
        next.rx() += width;
    }
    return entries.empty() ? 0 : next.y() + line / 2 - area.top();
}

double legendHeight(const Chart& chart, double width, const Lettering& lettering) {
    Drawing scratch;
    return addLegend(chart, {0, 0, width, 0}, lettering, scratch);
}

void addChart(const Chart& chart, QRectF area, FigureStyle::Legend place, const Lettering& lettering,
              Drawing& drawing) {
    if (place == FigureStyle::Legend::Above) {
        area.setTop(area.top() + addLegend(chart, area.translated(0, -kGap), lettering, drawing));
    } else if (place == FigureStyle::Legend::Below) {
        area.setHeight(area.height() - legendHeight(chart, area.width(), lettering));
        addLegend(chart, area.translated(0, area.height()), lettering, drawing);
    }
    if (const auto* bars = std::get_if<BarChartSpec>(&chart.spec)) {
        addBars(*bars, area, lettering, drawing);
    } else {
        addPlot(std::get<PlotSpec>(chart.spec), area, lettering, drawing);
    }
}

} // namespace

QStringList wrappedLines(const QString& text, double width, const Lettering& lettering, qsizetype mostLines) {
    constexpr int kLongest = 2'000;
    QStringList lines;
    const QString whole = excerpt(text, kLongest).simplified();
    // Neither Chinese nor a kernel's name has spaces to break at.
    QTextBoundaryFinder breaks(QTextBoundaryFinder::Line, QString(whole).replace(u'_', u' '));
    for (qsizetype start = 0; start < whole.size(); start = breaks.position()) {
        const QString piece = whole.mid(start, breaks.toNextBoundary() - start);
        if (lines.size() == mostLines ||
            (!lines.isEmpty() && lettering.widthOf((lines.last() + piece).trimmed()) <= width)) {
            lines.last() += piece;
        } else {
            lines << piece;
        }
    }
    for (QString& line : lines) {
        line = lettering.elided(line.trimmed(), width);
    }
    return lines;
}

void addAxisLabel(const Drawing::Label& label, const Lettering& lettering, Drawing& drawing) {
    const auto touches = [&](const Drawing::Shape& shape) {
        const auto* other = std::get_if<Drawing::Label>(&shape);
        return other != nullptr && other->at.y() == label.at.y() &&
               2 * (std::abs(other->at.x() - label.at.x()) - kGap) <
                   lettering.widthOf(other->text) + lettering.widthOf(label.text);
    };
    if (!label.text.isEmpty() && std::ranges::none_of(drawing.inFront, touches)) {
        drawing.inFront.emplace_back(label);
    }
}

std::vector<LegendEntry> legendOf(const Chart& chart) {
    if (const auto* bars = std::get_if<BarChartSpec>(&chart.spec)) {
        return bars->legend;
    }
    std::vector<LegendEntry> legend;
    const auto& plot = std::get<PlotSpec>(chart.spec);
    for (const PlotSpec::Series& series : plot.series) {
        if (!series.name.isEmpty()) {
            legend.push_back({.text = series.name,
                              .ink = series.ink,
                              .pattern = series.pattern,
                              .isMarker = series.kind == PlotSpec::Series::Kind::Points});
        }
    }
    if (isKnown(plot.markedY) && !plot.markedYName.isEmpty()) {
        legend.push_back({.text = plot.markedYName, .ink = Ink::Text, .pattern = kMarkPattern});
    }
    if (!plot.gaps.empty()) {
        legend.push_back({.text = Text::tr("missing"), .ink = kGapInk});
    }
    return legend;
}

double roundStep(double value) {
    const double power = std::pow(10, std::floor(std::log10(value)));
    for (const double factor : {1, 2, 5}) {
        if (factor * power >= value) {
            return factor * power;
        }
    }
    return 10 * power;
}

double naturalHeight(const Chart& chart, double width, const Lettering& lettering) {
    double lines = 11;
    if (const auto* plot = std::get_if<PlotSpec>(&chart.spec)) {
        lines = plot->isTall ? 21 : 15;
    } else if (const auto& bars = std::get<BarChartSpec>(chart.spec); bars.orientation == Qt::Horizontal) {
        lines = static_cast<double>(bars.bars.size()) * rowLines(bars, width, lettering);
    }
    return std::ceil(lines * lettering.line + legendHeight(chart, width, lettering));
}

Drawing layOutChart(const Chart& chart, QSizeF size, const Lettering& lettering) {
    Drawing drawing{size};
    addChart(chart, {{}, size}, FigureStyle::Legend::Below, lettering, drawing);
    return drawing;
}

Drawing layOutFigure(const Chart& chart, const FigureStyle& style, const Lettering& lettering) {
    constexpr double kPointsPerInch = 72;
    const bool isSlide = style.size == FigureStyle::Size::Slide;
    const double inch = kPointsPerInch * lettering.size / style.fontPoints;
    const double margin = isSlide ? lettering.line : 2;
    const double width = style.widthInches() * inch - 2 * margin;
    const Chart styled = style.applyTo(chart);
    Drawing drawing;
    double top = margin;
    constexpr int kMostTitleLines = 100;
    for (const QString& line : wrappedLines(style.title, 0.95 * width, lettering, kMostTitleLines)) {
        drawing.inFront.emplace_back(Drawing::Label{{margin + width / 2, top + lettering.line / 2},
                                                    line,
                                                    Ink::Text,
                                                    Drawing::Label::Anchor::Middle,
                                                    true});
        top += lettering.line + 2;
    }
    const double legend = legendHeight(styled, width, lettering);
    const double around = top + (style.legend == FigureStyle::Legend::None ? 0 : legend) + margin;
    const bool isPlot = std::holds_alternative<PlotSpec>(styled.spec);
    const double ofChart = isPlot ? 12.5 * lettering.line : naturalHeight(styled, width, lettering) - legend;
    const double least = around + (isPlot ? 0.5 : 0.65) * ofChart;
    const auto* bars = std::get_if<BarChartSpec>(&styled.spec);
    // A few rows would leave most of a slide empty.
    const double most = bars != nullptr && bars->orientation == Qt::Horizontal
                            ? around + kMostRowStretch * ofChart
                            : HUGE_VAL;
    const double usual = isSlide
                             ? std::clamp(style.widthInches() * inch * 9 / 16, around + 0.8 * ofChart, most)
                             : around + ofChart;
    drawing.size = {width + 2 * margin, firstKnown(style.heightInches * inch, usual)};
    if (drawing.size.height() < least) {
        throw Error(Text::tr("With this font and legend, the figure must be at least %1 inches high.")
                        .arg(std::ceil(10 * least / inch) / 10));
    }
    addChart(styled, {margin, top, width, drawing.size.height() - top - margin}, style.legend, lettering,
             drawing);
    // Grey type prints poorly.
    for (Drawing::Shape& shape : drawing.inFront) {
        if (auto* label = std::get_if<Drawing::Label>(&shape); label != nullptr && label->ink == Ink::Muted) {
            label->ink = Ink::Text;
        }
    }
    return drawing;
}

} // namespace ks
