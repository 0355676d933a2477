#pragma once

#include "models/boards/figure.h"

#include <QAbstractButton>

namespace ks {

class Tile : public QAbstractButton {
    Q_OBJECT

public:
    enum class Look : std::uint8_t { Card, Bare };

    explicit Tile(Look look);

    void setFigure(Figure figure);
    const Figure& figure() const { return figure_; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

protected:
    void contextMenuEvent(QContextMenuEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QString description() const;
    QFont valueFont() const;
    QMargins padding() const;
    int glyphWidth() const;

    Look look_;
    Figure figure_;
};

} // namespace ks
