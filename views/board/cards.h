#pragma once

#include "models/boards/board.h"
#include "views/export/export_menus.h"

#include <QWidget>

class QLabel;

namespace ks {

/// A frame with a title, a line of explanation and an export button.
class Card : public QWidget {
protected:
    Card();

    void setContent(QWidget* content, QMenu* exportMenu);
    void setTitles(const QString& title, const QString& subtitle);
    QString subtitle() const;

private:
    QLabel* title_;
    QLabel* subtitle_;
};

class ChartCard : public Card {
public:
    ChartCard(Exporter* exporter, const ProvenanceSource& provenance);

    void setChart(const Chart& chart);
    ChartWidget* chart() const { return chart_; }

private:
    ChartWidget* chart_;
};

class TableCard : public Card {
public:
    TableCard(Exporter* exporter, const ProvenanceSource& provenance);

    void setTable(const Board::TitledTable& table);
    DocumentView* view() const { return view_; }

private:
    DocumentView* view_;
    int mostRows_ = 0;
};

} // namespace ks
