#include "views/charts/drawing_painter.h"

#include "models/core/strings.h"
#include "views/common/icons.h"

#include <QFontInfo>
#include <QPainter>

namespace ks {
namespace {

struct ShapePainter {
    QPainter& painter;
    const std::function<QColor(Ink)>& colorOf;

    void fillWith(Ink ink, double opacity) const {
        QColor color = colorOf(ink);
        color.setAlphaF(static_cast<float>(opacity));
        painter.setPen(Qt::NoPen);
        painter.setBrush(color);
    }

    void operator()(const Drawing::Box& box) const { painter.fillRect(box.area, colorOf(box.ink)); }

    void operator()(const Drawing::Line& line) const {
        // Smoothing would blur a level or upright hairline over two pixels.
        const bool isSlanted = line.points.size() == 2 && line.points[0].x() != line.points[1].x() &&
                               line.points[0].y() != line.points[1].y();
        painter.setRenderHint(QPainter::Antialiasing, line.width > 1 || isSlanted);
        painter.setPen(penOf(line, colorOf(line.ink)));
        painter.drawPolyline(line.points);
    }

    void operator()(const Drawing::Wash& wash) const {
        fillWith(wash.ink, Drawing::Wash::kOpacity);
        // Smoothing a long, jagged band is slow, and its edge is too pale to show steps.
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.drawPolygon(wash.outline);
    }

    void operator()(const Drawing::Markers& markers) const {
        // Smoothing thousands of dots takes longer than all the rest of a page.
        painter.setRenderHint(QPainter::Antialiasing, markers.radius > 2);
        fillWith(markers.ink, markers.opacity);
        QPolygonF corners(cornersOf(markers.pattern));
        for (QPointF& corner : corners) {
            corner *= markers.radius;
        }
        for (const QPointF& centre : markers.centres) {
            if (corners.isEmpty()) {
                painter.drawEllipse(centre, markers.radius, markers.radius);
            } else {
                painter.drawConvexPolygon(corners.translated(centre));
            }
        }
    }

    void operator()(const Drawing::Label& label) const {
        using Anchor = Drawing::Label::Anchor;
        QFont font = painter.font();
        font.setWeight(label.isBold ? QFont::DemiBold : QFont::Normal);
        painter.setFont(font);
        painter.setPen(colorOf(label.ink));
        painter.translate(label.at);
        painter.rotate(label.anchor == Anchor::MiddleTurned ? -90 : 0);
        const QString text = withBidiShown(label.text);
        const QFontMetricsF metrics(font, painter.device());
        const double width = label.anchor == Anchor::Start ? 0 : metrics.horizontalAdvance(text);
        painter.drawText(QPointF(label.anchor == Anchor::End ? -width : -width / 2, metrics.capHeight() / 2),
                         text);
    }

    void operator()(const Drawing::Glyph& glyph) const {
        fillWith(inkOf(glyph.stage), 1);
        painter.drawRoundedRect(glyph.area, glyph.area.width() / 4, glyph.area.width() / 4);
        renderIcon(painter, glyph.area, QStringLiteral("stage-") + stageKey(glyph.stage),
                   colorOf(Ink::Surface));
    }
};

} // namespace

Lettering letteringOf(const QFont& font) {
    const QFontMetricsF metrics(font);
    return {static_cast<double>(QFontInfo(font).pixelSize()), std::ceil(metrics.height()),
            [metrics](const QString& text) { return metrics.horizontalAdvance(text); }};
}

QPen penOf(const Drawing::Line& line, const QColor& color) {
    QPen pen(color, line.width, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    if (const QList<double> dashes = dashesOf(line.pattern); !dashes.isEmpty()) {
        pen.setDashPattern(dashes);
    }
    return pen;
}

void paintShapes(QPainter& painter, const std::vector<Drawing::Shape>& shapes,
                 const std::function<QColor(Ink)>& colorOf) {
    for (const Drawing::Shape& shape : shapes) {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        std::visit(ShapePainter{painter, colorOf}, shape);
        painter.restore();
    }
}

} // namespace ks
