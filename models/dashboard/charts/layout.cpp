#include "models/dashboard/charts/layout.h"

#include "models/core/strings.h"
#include "models/core/translate.h"
#include "models/dashboard/charts/layout_parts.h"

#include <QTextBoundaryFinder>

namespace ks {
namespace {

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

/// Sets the entries in lines from the top left of `area`, and returns the height that they take.
double addLegend(const Chart& chart, const QRectF& area, const Lettering& lettering, Drawing& drawing) {
    const double line = lettering.line;
    const std::vector<LegendEntry> entries = legendOf(chart);
    QPointF next(area.left(), area.top() + kGap + line / 2);
    for (const LegendEntry& entry : entries) {
        const double keyWidth = entry.pattern == kNone || entry.isMarker ? line - 2 : 1.5 * line;
        const QString text = lettering.elided(entry.text, area.width() - keyWidth - kGap);
        const double width = keyWidth + kGap + lettering.widthOf(text);
        if (next.x() > area.left() && next.x() + width > area.right()) {
            next = {area.left(), next.y() + line + 3};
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
        next.rx() += width + 2.5 * kGap;
    }
    return entries.empty() ? 0 : next.y() + line / 2 - area.top();
}

double legendHeight(const Chart& chart, double width, const Lettering& lettering) {
    Drawing scratch;
    return addLegend(chart, {0, 0, width, 0}, lettering, scratch);
}

void addChart(const Chart& chart, QRectF area, const Lettering& lettering, Drawing& drawing) {
    area.setHeight(area.height() - legendHeight(chart, area.width(), lettering));
    addLegend(chart, area.translated(0, area.height()), lettering, drawing);
    if (const auto* bars = std::get_if<BarChartSpec>(&chart.spec)) {
        addBars(*bars, area, lettering, drawing);
    } else {
        addPlot(std::get<PlotSpec>(chart.spec), area, lettering, drawing);
    }
}

QStringList wrapped(const QString& text, double width, const Lettering& lettering) {
    constexpr int kLongest = 2'000;
    QStringList lines;
    const QString whole = excerpt(text, kLongest).simplified();
    // Chinese has no spaces to break at.
    QTextBoundaryFinder breaks(QTextBoundaryFinder::Line, whole);
    for (qsizetype start = 0; start < whole.size(); start = breaks.position()) {
        const QString piece = whole.mid(start, breaks.toNextBoundary() - start);
        if (!lines.isEmpty() && lettering.widthOf((lines.last() + piece).trimmed()) <= width) {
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

} // namespace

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
        lines = static_cast<double>(bars.bars.size()) * (bars.sideBySide ? 2.5 : 1.6);
    }
    return std::ceil(lines * lettering.line + legendHeight(chart, width, lettering));
}

Drawing layOutChart(const Chart& chart, QSizeF size, const Lettering& lettering) {
    Drawing drawing{size};
    addChart(chart, {{}, size}, lettering, drawing);
    return drawing;
}

Drawing layOutFigure(const Chart& chart, const Provenance& provenance, const Lettering& lettering) {
    constexpr double kWidthInLines = 34;
    const double margin = lettering.line;
    const double width = kWidthInLines * lettering.line;
    Drawing drawing;
    double y = margin;
    const auto addText = [&](const QString& text, Ink ink, bool isBold = false) {
        for (const QString& line : wrapped(text, width, lettering)) {
            drawing.inFront.emplace_back(Drawing::Label{
                .at = {margin, y + lettering.line / 2}, .text = line, .ink = ink, .isBold = isBold});
            y += lettering.line + 2;
        }
    };
    addText(chart.title, Ink::Text, true);
    addText(chart.subtitle, Ink::Muted);
    const double height = naturalHeight(chart, width, lettering);
    addChart(chart, {margin, y + kGap, width, height}, lettering, drawing);
    y += height + 3 * kGap;
    addText(provenance.about.join(" · "), Ink::Muted);
    for (const QString& warning : provenance.warnings) {
        addText(Text::tr("Warning: %1").arg(warning), Ink::Warning);
    }
    drawing.size = {std::ceil(width + 2 * margin), std::ceil(y + margin - 2)};
    return drawing;
}

} // namespace ks
