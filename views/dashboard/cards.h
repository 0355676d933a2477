#pragma once

#include "models/dashboard/dashboard.h"
#include "views/export/export_menus.h"

#include <QWidget>

#include <deque>

class QLabel;

namespace ks {

/// A frame with a title, a line of explanation and an export button.
class Card : public QWidget {
protected:
    Card();

    void setContent(QWidget* content, QMenu* exportMenu);
    void setTitles(const QString& title, const QString& subtitle);

private:
    QLabel* title_;
    QLabel* subtitle_;
};

/// One of the charts or tables of a dashboard.
struct DashboardPart {
    DashboardPointer dashboard;
    std::size_t index = 0;
};

class ChartCard : public Card {
public:
    explicit ChartCard(Exporter* exporter);

    void setChart(const DashboardPointer& dashboard, std::size_t index);
    ChartWidget* chart() const { return chart_; }

private:
    ChartWidget* chart_;
    DashboardPart shown_;
};

class TableCard : public Card {
public:
    explicit TableCard(Exporter* exporter);

    void setTable(const DashboardPointer& dashboard, std::size_t index);
    DocumentView* view() const { return view_; }
    const Dashboard::TitledTable& shownTable() const {
        return parts_.front().dashboard->tables.at(parts_.front().index);
    }

private:
    DocumentView* view_;
    std::deque<DashboardPart> parts_; ///< The one on show, and those whose rows are still being sorted.
    int mostRows_ = 0;
};

} // namespace ks
