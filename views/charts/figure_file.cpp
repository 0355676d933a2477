#include "views/charts/figure_file.h"

#include "models/core/error.h"
#include "models/core/translate.h"
#include "models/dashboard/charts/layout.h"
#include "models/dashboard/svg.h"
#include "views/charts/drawing_painter.h"

#include <QBuffer>
#include <QFontInfo>
#include <QPainter>
#include <QPdfWriter>

namespace ks {
namespace {

constexpr int kFontPixels = 13;
constexpr int kPixelsPerInch = 96;

/// Hinting would make text scale unevenly.
QFont printFont(QFont font) {
    font.setPixelSize(kFontPixels);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::StyleStrategy(font.styleStrategy() | QFont::NoSubpixelAntialias));
    return font;
}

Drawing drawingOf(const FigureFile& figure) {
    return layOutFigure(figure.chart, figure.provenance, letteringOf(printFont(figure.font)));
}

void paint(QPaintDevice& device, double scale, const Drawing& drawing, const QFont& font) {
    QPainter painter;
    if (!painter.begin(&device)) {
        throw Error(Text::tr("The figure cannot be drawn."));
    }
    painter.scale(scale, scale);
    painter.setFont(printFont(font));
    for (const auto* shapes : {&drawing.behind, &drawing.marks, &drawing.inFront}) {
        paintShapes(painter, *shapes, [](Ink ink) { return QColor(shadesOf(ink).light); });
    }
}

} // namespace

QImage FigureFile::image() const {
    constexpr int kScale = 4;
    constexpr double kInchesPerMetre = 39.37;
    const Drawing drawing = drawingOf(*this);
    QImage image(drawing.size.toSize() * kScale, QImage::Format_RGB32);
    image.fill(QColor(shadesOf(Ink::Surface).light));
    paint(image, kScale, drawing, font);
    image.setDotsPerMeterX(qRound(kScale * kPixelsPerInch * kInchesPerMetre));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    return image;
}

QByteArray FigureFile::png() const {
    QBuffer buffer;
    if (!image().save(&buffer, "PNG")) {
        throw Error(Text::tr("The figure cannot be drawn."));
    }
    return buffer.data();
}

QByteArray FigureFile::svg() const {
    return svgFile(drawingOf(*this), chart.title, QFontInfo(font).family(), kFontPixels).toUtf8();
}

QByteArray FigureFile::pdf() const {
    constexpr double kPointsPerInch = 72;
    const Drawing drawing = drawingOf(*this);
    QBuffer buffer;
    QPdfWriter writer(&buffer);
    writer.setTitle(chart.title);
    writer.setCreator(QStringLiteral("Kernelscope"));
    writer.setResolution(kPixelsPerInch);
    writer.setPageSize(QPageSize(drawing.size * kPointsPerInch / kPixelsPerInch, QPageSize::Point, {},
                                 QPageSize::ExactMatch));
    writer.setPageMargins({});
    buffer.open(QIODevice::WriteOnly);
    paint(writer, 1, drawing, font);
    return buffer.data();
}

} // namespace ks
