#pragma once

#include "models/dashboard/charts/chart.h"

#include <QList>
#include <QRectF>

namespace ks {

/// A chart laid out in pixels. The screen, PNG, PDF, SVG and the HTML report all draw this, so
/// they cannot disagree.
struct Drawing {
    struct Box {
        QRectF area;
        Ink ink = Ink::Text;
    };
    struct Line {
        QList<QPointF> points;
        Ink ink = Ink::Text;
        double width = 1;
        int pattern = 0;
    };
    struct Wash {
        static constexpr double kOpacity = 0.16;

        QList<QPointF> outline;
        Ink ink = Ink::Text;
    };
    struct Markers {
        QList<QPointF> centres;
        Ink ink = Ink::Text;
        int pattern = 0;
        double radius = 3;
        double opacity = 1;
    };
    struct Label {
        enum class Anchor : std::uint8_t { Start, Middle, End, MiddleTurned };

        QPointF at; ///< Halfway up the line.
        QString text;
        Ink ink = Ink::Muted;
        Anchor anchor = Anchor::Start;
        bool isBold = false;
    };
    struct Glyph {
        QRectF area;
        Stage stage = Stage::Correct;
    };
    using Shape = std::variant<Box, Line, Wash, Markers, Label, Glyph>;

    /// Where a bar's segment or a series' point answers to the pointer.
    struct Target {
        QRectF area;
        QPointF centre;
        int group = 0;
        int item = 0;
    };

    QSizeF size;
    std::vector<Shape> behind;
    std::vector<Shape> marks; ///< The bars or the lines. On screen, Qt Charts draws these.
    std::vector<Shape> inFront;
    std::vector<Target> targets;

    QRectF plot;
    double fullScale = 1; ///< Of a bar chart, like the next.
    double barShare = 1;  ///< Of its band.
};

/// The lengths of dashes and gaps, in line widths; empty for a solid line.
QList<double> dashesOf(int pattern);
/// The corners of a marker of radius 1; empty for a circle.
QList<QPointF> cornersOf(int pattern);

/// The measures of the font that a drawing will be set in.
struct Lettering {
    double size = 13;
    double line = 16;
    std::function<double(const QString&)> widthOf;

    /// For a page whose font only the browser will know. It errs on the wide side.
    static Lettering estimated();
    /// `text` on one line, shortened in the middle to fit.
    QString elided(const QString& text, double width) const;
};

} // namespace ks
