#pragma once

#include "models/boards/board.h"

#include <QScrollArea>

#include <map>

class QBoxLayout;
class QLabel;

namespace ks {

class ChartCard;
class Exporter;
class Notice;
class ReflowGrid;
class TableCard;
class Tile;

/// Shows a Board: an overview, a comparison or a page of figures. Every chart and table can be exported.
class BoardView : public QScrollArea {
    Q_OBJECT

public:
    explicit BoardView(Exporter* exporter);

    /// Drawing waits until the view is visible.
    void setBoard(BoardPointer board);
    const BoardPointer& board() const { return board_; }
    /// For a button under the reason that a board is empty.
    void setRemedy(const QString& text) { remedy_ = text; }

Q_SIGNALS:
    /// A tile, bar or table row was chosen that stands for these terms.
    void filterRequested(const QString& terms);
    void rowRequested(int row);
    void remedyRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void showVerdicts();
    void showTiles();
    void showCharts();
    void showTables();

    Exporter* exporter_;
    BoardPointer board_;
    bool stale_ = false;
    QString remedy_;
    QWidget* content_;
    Notice* empty_;
    Notice* gap_;
    QLabel* about_;
    QWidget* verdictCard_;
    std::vector<QLabel*> verdicts_;
    ReflowGrid* tileGrid_;
    ReflowGrid* chartGrid_;
    QBoxLayout* leadingTables_;
    QBoxLayout* closingTables_;
    // By name, so that one keeps its focus and order from board to board.
    std::map<QString, Tile*> tiles_;
    std::map<QString, ChartCard*> charts_;
    std::map<QString, TableCard*> tables_;
};

} // namespace ks
