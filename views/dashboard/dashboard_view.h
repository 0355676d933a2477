#pragma once

#include "models/dashboard/dashboard.h"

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
class TileView;

/// Shows a Dashboard: an overview, a comparison or a page of figures. Every chart and table can be exported.
class DashboardView : public QScrollArea {
    Q_OBJECT

public:
    explicit DashboardView(Exporter* exporter);

    /// Drawing waits until the view is visible.
    void setDashboard(DashboardPointer dashboard);
    const DashboardPointer& dashboard() const { return dashboard_; }
    /// For a button under the reason that a dashboard is empty.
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
    void showConclusions();
    void showTiles();
    void showCharts();
    void showTables();

    Exporter* exporter_;
    DashboardPointer dashboard_;
    bool stale_ = false;
    QString remedy_;
    QWidget* content_;
    Notice* empty_;
    Notice* gap_;
    QLabel* about_;
    QWidget* conclusionCard_;
    std::vector<QLabel*> conclusions_;
    ReflowGrid* tileGrid_;
    ReflowGrid* chartGrid_;
    QBoxLayout* leadingTables_;
    QBoxLayout* closingTables_;
    // By name, so that one keeps its focus and order from dashboard to dashboard.
    std::map<QString, TileView*> tiles_;
    std::map<QString, ChartCard*> charts_;
    std::map<QString, TableCard*> tables_;
};

} // namespace ks
