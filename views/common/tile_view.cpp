#include "views/common/tile_view.h"

#include "models/core/format.h"
#include "models/core/numbers.h"
#include "models/core/strings.h"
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
constexpr QMargins kTilePadding(11, 10, 3, 10);

QColor colorOfTone(Tile::Tone tone) {
    switch (tone) {
    case Tile::Tone::Good: return colors().good;
    case Tile::Tone::Bad: return colors().bad;
    case Tile::Tone::Normal: break;
    }
    return colors().text;
}

} // namespace

TileView::TileView() {
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Minimum);
}

void TileView::setTile(Tile tile) {
    tile_ = std::move(tile);
    const bool filters = !tile_.filter.isEmpty();
    setObjectName(tile_.name);
    const QString own = tr("%1: %2").arg(tile_.title, orElse(tile_.value, tile_.absent));
    setAccessibleName(tile_.other.isEmpty() ? own : own + ", " + tile_.other);
    setToolTip(toolTipOf(description()));
    setCursor(filters ? Qt::PointingHandCursor : Qt::ArrowCursor);
    setFocusPolicy(filters ? Qt::TabFocus : Qt::NoFocus);
    updateGeometry();
    update();
}

void TileView::contextMenuEvent(QContextMenuEvent* event) {
    QMenu* menu = passingMenu(this);
    addCopyAction(menu, tr("Copy &Value"), tile_.value);
    addCopyAction(menu, tr("Copy with Its &Rule"), description());
    menu->popup(event->globalPos());
}

QString TileView::description() const {
    return QStringList{accessibleName(), tile_.detail, tile_.rule}.join(u'\n').replace("\n\n", "\n");
}

QFont TileView::valueFont() const {
    return scaled(font(), tile_.isPair ? 1.45 : 1.8, QFont::DemiBold);
}

QSize TileView::sizeHint() const {
    const QFontMetrics small = fontMetrics();
    const QFontMetrics large(valueFont());
    const int width = std::max({kLeastDigits * small.horizontalAdvance(u'0'),
                                small.horizontalAdvance(tile_.title), small.horizontalAdvance(tile_.detail),
                                large.horizontalAdvance(orElse(tile_.value, tile_.absent))});
    const int smallLines = tile_.other.isEmpty() ? 2 : 3;
    return QSize(width + 2, smallLines * (small.height() + kLineGap) + large.height()).grownBy(kTilePadding);
}

void TileView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const bool lit = !tile_.filter.isEmpty() && (underMouse() || hasFocus());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(lit ? colors().accent : colors().border);
    painter.setBrush(colors().surface);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
    QRect line = rect().marginsRemoved(kTilePadding);
    const auto drawLine = [&](const QString& text, const QFont& lineFont, const QColor& color, int height) {
        line.setHeight(height);
        // A little smaller reads better than cut short, but a long list would be both.
        const double fit = shareOf(line.width(), QFontMetrics(lineFont).horizontalAdvance(text));
        painter.setFont(fit < 1 && (lineFont.bold() || fit > 0.78)
                            ? scaled(lineFont, std::clamp(0.96 * fit, 0.6, 0.88), lineFont.weight())
                            : lineFont);
        painter.setPen(color);
        painter.drawText(line, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(withBidiShown(text), Qt::ElideRight, line.width()));
        line.translate(0, height + kLineGap);
    };
    const int smallHeight = fontMetrics().height();
    const int largeHeight = QFontMetrics(valueFont()).height();
    drawLine(tile_.title, font(), colors().muted, smallHeight);
    if (tile_.value.isEmpty()) {
        drawLine(tile_.absent, scaled(font(), 1.25), colors().muted, largeHeight);
    } else {
        drawLine(tile_.value, valueFont(), colorOfTone(tile_.tone), largeHeight);
    }
    drawLine(tile_.detail, font(), colors().muted, smallHeight);
    drawLine(tile_.other, font(), colors().muted, smallHeight);
}

} // namespace ks
