#include "views/dashboard/dashboard_view.h"

#include "models/core/strings.h"
#include "models/table/filter_terms.h"
#include "views/charts/chart_widget.h"
#include "views/common/document_view.h"
#include "views/common/notice.h"
#include "views/common/theme.h"
#include "views/common/tile_view.h"
#include "views/common/widgets.h"
#include "views/dashboard/cards.h"

#include <QBoxLayout>

namespace ks {
namespace {

constexpr int kSpacing = 10;
constexpr int kLongestAbout = 1'000;

} // namespace

DashboardView::DashboardView(Exporter* exporter)
    : exporter_(exporter),
      content_(new QWidget),
      empty_(new Notice(Notice::Look::Placeholder)),
      gap_(new Notice(Notice::Look::Note)),
      about_(paragraph("muted")),
      conclusionCard_(new QWidget),
      tileGrid_(new ReflowGrid({6, 5, 4, 3, 2}, 17, kSpacing)),
      chartGrid_(new ReflowGrid({2, 1}, 38, kSpacing)),
      leadingTables_(column(nullptr, {}, kSpacing)),
      closingTables_(column(nullptr, {}, kSpacing)) {
    setRole(conclusionCard_, "card");
    column(conclusionCard_, {14, 12, 14, 12}, 8);
    gap_->setObjectName("boardGap");
    QBoxLayout* layout = column(content_, {}, kSpacing);
    layout->addWidget(conclusionCard_);
    layout->addWidget(tileGrid_);
    layout->addLayout(leadingTables_);
    layout->addWidget(chartGrid_);
    layout->addWidget(gap_);
    layout->addLayout(closingTables_);
    layout->addWidget(about_);
    layout->addStretch(1);

    auto* canvas = new QWidget;
    QBoxLayout* outer = column(canvas, {12, 12, 12, 12});
    outer->addWidget(content_);
    outer->addWidget(empty_);
    content_->hide();
    setWidget(canvas);
    setAccessibleName(tr("Results"));
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(empty_, &Notice::buttonClicked, this, &DashboardView::remedyRequested);
}

void DashboardView::setDashboard(DashboardPointer dashboard) {
    dashboard_ = std::move(dashboard);
    stale_ = true;
    if (isVisible()) {
        refresh();
    }
}

void DashboardView::showEvent(QShowEvent* event) {
    QScrollArea::showEvent(event);
    refresh();
}

void DashboardView::refresh() {
    if (!std::exchange(stale_, false)) {
        return;
    }
    empty_->setVisible(dashboard_->isEmpty());
    if (dashboard_->isEmpty()) {
        empty_->setMessage(dashboard_->gap, remedy_);
    } else {
        showConclusions();
        showTiles();
        showCharts();
        showTables();
        gap_->setMessage(dashboard_->gap);
        about_->setText(excerpt(dashboard_->provenance.about.join(" · "), kLongestAbout));
    }
    content_->setVisible(!dashboard_->isEmpty());
}

void DashboardView::showConclusions() {
    conclusionCard_->setVisible(!dashboard_->conclusions.empty());
    while (conclusions_.size() > dashboard_->conclusions.size()) {
        delete conclusions_.back();
        conclusions_.pop_back();
    }
    for (std::size_t index = 0; const Conclusion& conclusion : dashboard_->conclusions) {
        if (index == conclusions_.size()) {
            QLabel* label = conclusions_.emplace_back(paragraph());
            label->setObjectName("conclusion");
            label->setTextFormat(Qt::RichText);
            setScaledFont(label, 1.1);
            conclusionCard_->layout()->addWidget(label);
        }
        QLabel* label = conclusions_[index++];
        label->setText("<span style='font-weight:600'>" + withBidiShown(conclusion.finding).toHtmlEscaped() +
                       "</span> " + withBidiShown(conclusion.evidence).toHtmlEscaped());
        label->setToolTip(conclusion.method.isEmpty() ? QString() : toolTipOf(conclusion.method));
        setStyleProperty(label, "role", conclusion.isAlarm ? "error" : "");
        label->setAccessibleName(conclusion.sentence());
    }
}

void DashboardView::showTiles() {
    QList<QWidget*> shown;
    for (const Tile& tile : dashboard_->tiles) {
        TileView*& tileView = tiles_[tile.name];
        if (tileView == nullptr) {
            tileView = new TileView;
            connect(tileView, &TileView::clicked, this,
                    [this, tileView] { Q_EMIT filterRequested(tileView->tile().filter); });
        }
        tileView->setTile(tile);
        shown << tileView;
    }
    tileGrid_->setWidgets(shown);
}

void DashboardView::showCharts() {
    QList<QWidget*> shown;
    for (std::size_t index = 0; const Chart& chart : dashboard_->charts) {
        ChartCard*& card = charts_[chart.name];
        if (card == nullptr) {
            card = new ChartCard(exporter_);
            connect(card->chart(), &ChartWidget::activated, this, [this](const Meaning& meaning) {
                if (meaning.row != kNone) {
                    Q_EMIT rowRequested(meaning.row);
                } else {
                    Q_EMIT filterRequested(meaning.filter);
                }
            });
        }
        card->setChart(dashboard_, index++);
        shown << card;
    }
    chartGrid_->setWidgets(shown, true);
}

void DashboardView::showTables() {
    for (std::size_t place = 0; const Dashboard::TitledTable& table : dashboard_->tables) {
        TableCard*& card = tables_[table.name];
        if (card == nullptr) {
            card = new TableCard(exporter_);
            (table.leads ? leadingTables_ : closingTables_)->addWidget(card);
            connect(card->view(), &QTreeView::activated, this, [this, card](const QModelIndex& index) {
                const TreeModel& model = *card->view()->document()->model();
                const Rows& pageRows = card->shownTable().pageRows;
                if (const Row row = model.placeOf(index).row; row < pageRows.size()) {
                    Q_EMIT rowRequested(static_cast<int>(pageRows[row]));
                } else if (const QString key = model.columnAt(0).key; !key.isEmpty()) {
                    Q_EMIT filterRequested(key + u':' +
                                           quoteFilterValue(model.cellAt(index.siblingAtColumn(0)).text));
                }
            });
        }
        card->setTable(dashboard_, place++);
    }
    for (const auto& [name, card] : tables_) {
        card->setVisible(std::ranges::count(dashboard_->tables, name, &Dashboard::TitledTable::name) > 0);
    }
}

} // namespace ks
