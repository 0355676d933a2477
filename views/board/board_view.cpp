#include "views/board/board_view.h"

#include "models/base/strings.h"
#include "models/table/filter_terms.h"
#include "views/board/cards.h"
#include "views/charts/chart_widget.h"
#include "views/common/document_view.h"
#include "views/common/notice.h"
#include "views/common/theme.h"
#include "views/common/tile.h"
#include "views/common/widgets.h"

#include <QBoxLayout>

namespace ks {
namespace {

constexpr int kSpacing = 10;
constexpr int kLongestAbout = 1'000;

} // namespace

BoardView::BoardView(Exporter* exporter)
    : exporter_(exporter),
      content_(new QWidget),
      empty_(new Notice(Notice::Look::Placeholder)),
      gap_(new Notice(Notice::Look::Note)),
      about_(paragraph("muted")),
      verdictCard_(new QWidget),
      tileGrid_(new ReflowGrid({6, 5, 4, 3, 2}, 17, kSpacing)),
      chartGrid_(new ReflowGrid({2, 1}, 38, kSpacing)),
      leadingTables_(column(nullptr, {}, kSpacing)),
      closingTables_(column(nullptr, {}, kSpacing)) {
    setRole(verdictCard_, "card");
    column(verdictCard_, {14, 12, 14, 12}, 8);
    gap_->setObjectName("boardGap");
    QBoxLayout* layout = column(content_, {}, kSpacing);
    layout->addWidget(verdictCard_);
    layout->addWidget(tileGrid_);
    layout->addLayout(leadingTables_);
    layout->addWidget(chartGrid_);
    layout->addWidget(gap_);
    layout->addLayout(closingTables_);
    layout->addWidget(about_);
    layout->addStretch();

    auto* canvas = new QWidget;
    QBoxLayout* outer = column(canvas, {12, 12, 12, 12});
    outer->addWidget(content_);
    outer->addWidget(empty_);
    content_->hide();
    setWidget(canvas);
    setAccessibleName(tr("Results"));
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(empty_, &Notice::buttonClicked, this, &BoardView::remedyRequested);
}

void BoardView::setBoard(BoardPointer board) {
    board_ = std::move(board);
    stale_ = true;
    if (isVisible()) {
        refresh();
    }
}

void BoardView::showEvent(QShowEvent* event) {
    QScrollArea::showEvent(event);
    refresh();
}

void BoardView::refresh() {
    if (!std::exchange(stale_, false)) {
        return;
    }
    empty_->setVisible(board_->isEmpty());
    if (board_->isEmpty()) {
        empty_->setMessage(board_->gap, remedy_);
    } else {
        showVerdicts();
        showTiles();
        showCharts();
        showTables();
        gap_->setMessage(board_->gap);
        about_->setText(excerpt(board_->provenance.about.join(" · "), kLongestAbout));
    }
    content_->setVisible(!board_->isEmpty());
}

void BoardView::showVerdicts() {
    verdictCard_->setVisible(!board_->verdicts.empty());
    while (verdicts_.size() > board_->verdicts.size()) {
        delete verdicts_.back();
        verdicts_.pop_back();
    }
    for (std::size_t index = 0; const Verdict& verdict : board_->verdicts) {
        if (index == verdicts_.size()) {
            QLabel* label = verdicts_.emplace_back(paragraph());
            label->setObjectName("verdict");
            label->setTextFormat(Qt::RichText);
            setScaledFont(label, 1.1);
            verdictCard_->layout()->addWidget(label);
        }
        QLabel* label = verdicts_[index++];
        label->setText("<span style='font-weight:600'>" + withBidiShown(verdict.finding).toHtmlEscaped() +
                       "</span> " + withBidiShown(verdict.evidence).toHtmlEscaped());
        label->setToolTip(verdict.method.isEmpty() ? QString() : toolTipOf(verdict.method));
        setStyleProperty(label, "role", verdict.isAlarm ? "error" : "");
        label->setAccessibleName(verdict.sentence());
    }
}

void BoardView::showTiles() {
    QList<QWidget*> shown;
    for (const Figure& figure : board_->tiles) {
        Tile*& tile = tiles_[figure.name];
        if (tile == nullptr) {
            tile = new Tile(Tile::Look::Card);
            connect(tile, &Tile::clicked, this,
                    [this, tile] { Q_EMIT filterRequested(tile->figure().filter); });
        }
        tile->setFigure(figure);
        shown << tile;
    }
    tileGrid_->setWidgets(shown);
}

void BoardView::showCharts() {
    QList<QWidget*> shown;
    for (std::size_t index = 0; const Chart& chart : board_->charts) {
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
        card->setChart(board_, index++);
        shown << card;
    }
    chartGrid_->setWidgets(shown, true);
}

void BoardView::showTables() {
    for (std::size_t place = 0; const Board::TitledTable& table : board_->tables) {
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
        card->setTable(board_, place++);
    }
    for (const auto& [name, card] : tables_) {
        card->setVisible(std::ranges::count(board_->tables, name, &Board::TitledTable::name) > 0);
    }
}

} // namespace ks
