#include "views/findings/findings_page.h"

#include "models/runs/analysis/caveats.h"
#include "models/runs/review/text_findings.h"
#include "views/common/document_view.h"
#include "views/common/layout_memory.h"
#include "views/common/notice.h"
#include "views/common/widgets.h"
#include "views/export/export_menus.h"
#include "views/findings/text_preview.h"

#include <QBoxLayout>
#include <QSplitter>
#include <QStackedWidget>
#include <QToolButton>

namespace ks {

FindingsPage::FindingsPage(RunDocument* document, Document* findings, const char* name,
                           const BilingualText& title, Exporter* exporter)
    : RowsPage(document),
      findings_(findings),
      list_(new DocumentView(findings)),
      preview_(new TextPreview),
      stack_(new QStackedWidget),
      empty_(new Notice(Notice::Look::Placeholder)) {
    list_->setObjectName("findings");
    list_->setAccessibleName(title);
    list_->setExpandsOnDoubleClick(false);
    empty_->setObjectName("noFindings");
    list_->rememberColumnsAs(name);
    setObjectName(name);
    exportTool_ = exportButton(tableExportMenu(list_, exporter, [this, document, title] {
        return [title, make = tableMaker(), filteredRun = document->filteredRun()](const std::stop_token&) {
            return ExportedTable{make(), title, provenanceOf(filteredRun)};
        };
    }));

    auto* lower = new QWidget;
    details_ = column(nullptr);
    QBoxLayout* lowerLayout = column(lower);
    lowerLayout->addLayout(details_);
    lowerLayout->addWidget(preview_, 1);
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setHandleWidth(1);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(list_);
    splitter->addWidget(lower);
    splitter->setSizes({3'800, 6'200});
    rememberSizes(splitter, name);
    stack_->addWidget(empty_);
    stack_->addWidget(splitter);

    auto* bar = new QWidget;
    setRole(bar, "bar");
    header_ = column(bar, {12, 6, 8, 7}, 6);
    QBoxLayout* layout = column(this);
    layout->addWidget(bar);
    layout->addWidget(stack_, 1);
    setFocusProxy(list_);
    // Last among the children, so that it outlives its list.
    findings->setParent(this);

    connect(findings, &Document::rowsChanged, this, &FindingsPage::followRows);
    connect(document->annotator(), &RunAnnotator::studyChanged, this, &FindingsPage::followEmptiness);
    connect(list_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &FindingsPage::followSelection);
    list_->addRowActions({makeAction(this, "openFinding", tr("&Open in Turns"), {}, [this] { open(); })});
    connect(list_, &QTreeView::activated, this, &FindingsPage::open);
    connect(preview_, &TextPreview::openRequested, this, &FindingsPage::open);
}

TurnChoice FindingsPage::turnOnShow() const {
    return preview_->place().choice;
}

CodeView* FindingsPage::previewedText() const {
    return preview_->view();
}

void FindingsPage::step(int direction) {
    if (const QModelIndex next = findings_->model()->neighbourRow(list_->selectedRow(), direction);
        next.isValid()) {
        list_->selectRow(next);
    }
}

void FindingsPage::open() {
    if (preview_->place().choice.episode != nullptr) {
        Q_EMIT openRequested(preview_->place());
    }
}

void FindingsPage::followRows() {
    followEmptiness();
    if (!list_->selectedRow().isValid()) {
        step(1);
    }
    followSelection();
}

void FindingsPage::followEmptiness() {
    const bool isEmpty = findings_->shownRows()->empty();
    empty_->setMessage(isEmpty && findings_->shownTable() ? whyEmpty() : QString());
    stack_->setCurrentIndex(isEmpty ? 0 : 1);
}

void FindingsPage::followSelection() {
    const QModelIndex selected = list_->selectedRow();
    const Place place = selected.isValid() ? findings_->model()->placeOf(selected) : Place();
    preview_->setPlace(selected.isValid() ? textOf(place) : TextPlace());
    showDetails(selected.isValid() ? &place : nullptr);
    Q_EMIT turnOnShowChanged();
}

bool FindingsPage::isStudied() const {
    const AnnotatedRunPointer run = document()->run();
    return run && run->annotations.findings &&
           run->annotations.findings->episodes.size() == run->episodes.size();
}

QString FindingsPage::whyUnstudied() const {
    return document()->annotator()->studyProblem().isEmpty() ? tr("Examining code and errors…")
                                                             : tr("Code and errors have not been examined.");
}

} // namespace ks
