#include "views/board/cards.h"

#include "views/charts/chart_widget.h"
#include "views/common/document_view.h"
#include "views/common/widgets.h"

#include <QBoxLayout>
#include <QScrollBar>
#include <QToolButton>

namespace ks {

Card::Card() : title_(plainLabel({}, "heading")), subtitle_(plainLabel({}, "muted")) {
    subtitle_->setWordWrap(true);
    subtitle_->setAlignment(Qt::AlignTop);
    setRole(this, "card");
}

void Card::setContent(QWidget* content, QMenu* exportMenu) {
    QBoxLayout* heading = row();
    heading->addWidget(title_, 1);
    heading->addWidget(exportButton(exportMenu));
    QBoxLayout* layout = column(this, {14, 7, 10, 12});
    layout->addLayout(heading);
    layout->addWidget(subtitle_);
    layout->addSpacing(8);
    layout->addWidget(content, 1);
}

void Card::setTitles(const QString& title, const QString& subtitle) {
    title_->setText(title);
    subtitle_->setText(subtitle);
}

QString Card::subtitle() const {
    return subtitle_->text();
}

ChartCard::ChartCard(Exporter* exporter, const ProvenanceSource& provenance) : chart_(new ChartWidget) {
    setContent(chart_, chartExportMenu(chart_, exporter, provenance));
}

void ChartCard::setChart(const Chart& chart) {
    setTitles(chart.title, chart.subtitle);
    chart_->setChart(chart);
}

TableCard::TableCard(Exporter* exporter, const ProvenanceSource& provenance)
    : view_(new DocumentView(new Document(this))) {
    setContent(view_, tableExportMenu(view_, exporter, [this, provenance] {
                   Provenance own = provenance();
                   own.about.removeIf([this](const QString& part) {
                       return subtitle().startsWith(part, Qt::CaseInsensitive);
                   });
                   own.about << subtitle();
                   return own;
               }));
    const auto fitHeight = [this] {
        int rows = 0;
        for (QModelIndex index = view_->model()->index(0, 0); index.isValid() && rows < mostRows_;
             index = view_->indexBelow(index)) {
            ++rows;
        }
        view_->setFixedHeight(view_->heightForRows(rows) + view_->horizontalScrollBar()->sizeHint().height());
    };
    connect(view_->document(), &Document::rowsChanged, this, fitHeight);
    connect(view_, &QTreeView::expanded, this, fitHeight);
    connect(view_, &QTreeView::collapsed, this, fitHeight);
}

void TableCard::setTable(const Board::TitledTable& table) {
    mostRows_ = table.leads ? 16 : 10;
    setTitles(table.title, table.subtitle);
    view_->setObjectName(table.name);
    view_->setAccessibleName(table.title);
    view_->document()->setTable(table.table);
}

} // namespace ks
