#include "views/common/tile.h"

#include "models/base/format.h"
#include "models/base/numbers.h"
#include "models/base/strings.h"
#include "views/common/icons.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"

#include <QContextMenuEvent>
#include <QMenu>
#include <QPainter>

namespace ks {
namespace {

constexpr int kLineGap = 2;
// Keeps a row of tiles still while its figures change.
constexpr int kLeastDigits = 13;
constexpr int kGlyphGap = 6;

QColor colorOf(Figure::Tone tone) {
    switch (tone) {
    case Figure::Tone::Good: return colors().good;
    case Figure::Tone::Bad: return colors().bad;
    case Figure::Tone::Normal: break;
    }
    return colors().text;
}

} // namespace

Tile::Tile(Look look) : look_(look) {
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Minimum);
}

void Tile::setFigure(Figure figure) {
    figure_ = std::move(figure);
    const bool filters = !figure_.filter.isEmpty();
    setObjectName(figure_.name);
    const QString own = tr("%1: %2").arg(figure_.title, orElse(figure_.value, figure_.absent));
    setAccessibleName(figure_.other.isEmpty() ? own : own + ", " + figure_.other);
    setToolTip(toolTipOf(description()));
    setCursor(filters ? Qt::PointingHandCursor : Qt::ArrowCursor);
    setFocusPolicy(filters ? Qt::TabFocus : Qt::NoFocus);
    updateGeometry();
    update();
}

void Tile::contextMenuEvent(QContextMenuEvent* event) {
    QMenu* menu = passingMenu(this);
    addCopyAction(menu, tr("Copy &Value"), figure_.value);
    addCopyAction(menu, tr("Copy with Its &Rule"), description());
    menu->popup(event->globalPos());
}

QString Tile::description() const {
    return QStringList{accessibleName(), figure_.detail, figure_.rule}.join(u'\n').replace("\n\n", "\n");
}

QFont Tile::valueFont() const {
    const double onCard = figure_.isPair ? 1.45 : 1.8;
    return scaled(font(), look_ == Look::Card ? onCard : 1.3, QFont::DemiBold);
}

QMargins Tile::padding() const {
    return look_ == Look::Card ? QMargins(11, 10, 3, 10) : QMargins(0, 0, 14, 0);
}

int Tile::glyphWidth() const {
    return figure_.stage ? fontMetrics().height() + kGlyphGap : 0;
}

QSize Tile::sizeHint() const {
    const QFontMetrics small = fontMetrics();
    const QFontMetrics large(valueFont());
    const int width =
        std::max({kLeastDigits * small.horizontalAdvance(u'0'), small.horizontalAdvance(figure_.title),
                  small.horizontalAdvance(figure_.detail),
                  glyphWidth() + large.horizontalAdvance(orElse(figure_.value, figure_.absent))});
    const int smallLines = figure_.other.isEmpty() ? 2 : 3;
    return QSize(width + 2, smallLines * (small.height() + kLineGap) + large.height()).grownBy(padding());
}

void Tile::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (look_ == Look::Card) {
        const bool lit = !figure_.filter.isEmpty() && (underMouse() || hasFocus());
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(lit ? colors().accent : colors().border);
        painter.setBrush(colors().surface);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
    }
    QRect line = rect().marginsRemoved(padding());
    const auto drawLine = [&](const QString& text, const QFont& lineFont, const QColor& color, int height,
                              int indent) {
        line.setHeight(height);
        // A little smaller reads better than cut short.
        const double fit = shareOf(line.width() - indent, QFontMetrics(lineFont).horizontalAdvance(text));
        painter.setFont(fit < 1 ? scaled(lineFont, std::clamp(0.96 * fit, lineFont.bold() ? 0.6 : 0.78, 0.88),
                                         lineFont.weight())
                                : lineFont);
        painter.setPen(color);
        painter.drawText(
            line.adjusted(indent, 0, 0, 0), Qt::AlignVCenter,
            painter.fontMetrics().elidedText(withBidiShown(text), Qt::ElideRight, line.width() - indent));
        line.translate(0, height + kLineGap);
    };
    const int smallHeight = fontMetrics().height();
    const int largeHeight = QFontMetrics(valueFont()).height();
    drawLine(figure_.title, font(), colors().muted, smallHeight, 0);
    if (figure_.stage) {
        paintStage(painter, squareIn({0, line.top(), 1, largeHeight}, line.left(), smallHeight),
                   *figure_.stage);
    }
    if (figure_.value.isEmpty()) {
        drawLine(figure_.absent, scaled(font(), 1.25), colors().muted, largeHeight, 0);
    } else {
        drawLine(figure_.value, valueFont(), colorOf(figure_.tone), largeHeight, glyphWidth());
    }
    drawLine(figure_.detail, font(), colors().muted, smallHeight, 0);
    drawLine(figure_.other, font(), colors().muted, smallHeight, 0);
}

} // namespace ks
