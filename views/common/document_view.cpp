#include "views/common/document_view.h"

#include "views/common/cell_delegate.h"
#include "views/common/icons.h"
#include "views/common/theme.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace ks {
namespace {

constexpr int kIndent = 16;
constexpr int kLeastNameDigits = 16;
// Expanding costs time on the window's thread, so it is bounded.
constexpr int kMostRowsExpanded = 80;

} // namespace

DocumentView::DocumentView(Document* document) : document_(document) {
    setModel(document->model());
    setItemDelegate(new CellDelegate(this));
    setUniformRowHeights(true);
    setIndentation(kIndent);

    header()->setStretchLastSection(false);
    header()->setSectionsClickable(true);
    header()->setResizeContentsPrecision(0);
    header()->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(header(), &QHeaderView::sectionClicked, this, &DocumentView::sortBy);
    connect(header(), &QHeaderView::sectionResized, this, [this](int section) {
        firstColumnSetByUser_ = firstColumnSetByUser_ || (section == 0 && !fitting_);
    });
    connect(header(), &QWidget::customContextMenuRequested, this, [this](QPoint position) {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        fillColumnMenu(menu);
        menu->popup(header()->viewport()->mapToGlobal(position));
    });

    connect(model(), &QAbstractItemModel::modelReset, this, &DocumentView::setUpColumns);
    connect(model(), &QAbstractItemModel::layoutAboutToBeChanged, this, &DocumentView::rememberPlace);
    connect(document, &Document::rowsChanged, this, &DocumentView::followTree);
    connect(this, &QTreeView::collapsed, this,
            [this](const QModelIndex& index) { collapsedByUser_.insert(index.data().toString()); });
    connect(this, &QTreeView::expanded, this,
            [this](const QModelIndex& index) { collapsedByUser_.remove(index.data().toString()); });
}

QModelIndex DocumentView::selectedRow() const {
    const QModelIndex current = currentIndex();
    return current.isValid() && selectionModel()->isSelected(current) ? current.siblingAtColumn(0)
                                                                      : QModelIndex();
}

void DocumentView::selectRow(const QModelIndex& index) {
    selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    scrollTo(index);
}

void DocumentView::setUpColumns() {
    hiddenByUser_.clear();
    sortSection_ = kNone;
    header()->setSortIndicatorShown(false);
    sizedTitles_.clear();
    sizeNewColumns();
}

void DocumentView::sizeNewColumns() {
    const QScopedValueRollback fitting(fitting_, true);
    const int digit = fontMetrics().horizontalAdvance(u'0');
    sizedTitles_.resize(model()->columnCount());
    for (int section = 0; section < model()->columnCount(); ++section) {
        const Column& column = document_->model()->columnAt(section);
        if (std::exchange(sizedTitles_[section], column.title) != column.title) {
            setColumnWidth(section, std::max(column.widthInDigits * digit,
                                             fontMetrics().horizontalAdvance(column.title) + 2 * digit));
        }
    }
}

void DocumentView::followTree() {
    const TreeModel& items = *document_->model();
    const Table& table = *document_->shownTable();
    sizeNewColumns();
    setRootIsDecorated(!table.groupings.empty() || table.detailCount);
    for (int section = 1; section < items.columnCount(); ++section) {
        setColumnHidden(section, hiddenByUser_.value(section, items.columnAt(section).startsHidden));
    }
    header()->viewport()->update();
    fitFirstColumn();
    expandGroups({});
    restorePlace();
}

void DocumentView::rememberPlace() {
    tableBefore_ = document_->shownTable();
    // At the very top, new rows are what one wants to see.
    topBefore_ = verticalScrollBar()->value() > 0 ? indexAt({0, 0}) : QModelIndex();
    wasSelectionUnfolded_ = selectedRow().isValid() && !visualRect(selectedRow()).isNull();
}

void DocumentView::restorePlace() {
    const QModelIndex top = std::exchange(topBefore_, {});
    if (std::exchange(tableBefore_, nullptr) == document_->shownTable()) {
        return;
    }
    // A task that gains a second sample becomes a group around the first.
    for (QModelIndex above = selectedRow().parent(); wasSelectionUnfolded_ && above.isValid();
         above = above.parent()) {
        expand(above);
    }
    if (top.isValid()) {
        const int sideways = horizontalScrollBar()->value();
        scrollTo(top, PositionAtTop);
        horizontalScrollBar()->setValue(sideways);
    }
}

/// Outer groups open by themselves, and so do all others while there are few rows.
void DocumentView::expandGroups(const QModelIndex& parent) {
    const TreeModel& items = *document_->model();
    const bool fewRows =
        !document_->shownTable()->isPartial && document_->shownRows()->size() <= kMostRowsExpanded;
    for (int row = 0; row < std::min(items.rowCount(parent), kMostRowsExpanded); ++row) {
        const QModelIndex index = items.index(row, 0, parent);
        const Place place = items.placeOf(index);
        if (!place.isGroup() || collapsedByUser_.contains(index.data().toString())) {
            continue;
        }
        const Grouping& grouping = items.tree()->table()->groupings[static_cast<std::size_t>(place.grouping)];
        if (fewRows || (grouping.sortsByKey && !grouping.startsFolded)) {
            expand(index);
            expandGroups(index);
        }
    }
}

void DocumentView::fitFirstColumn() {
    if (!firstColumnSetByUser_ && header()->count() > 0) {
        const QScopedValueRollback fitting(fitting_, true);
        const int others = header()->length() - columnWidth(0);
        setColumnWidth(0, std::max(std::max(kLeastNameDigits, document_->model()->columnAt(0).widthInDigits) *
                                       fontMetrics().horizontalAdvance(u'0'),
                                   viewport()->width() - others));
    }
}

/// Clicks go from the more useful direction to the other, and then back to the default order.
void DocumentView::sortBy(int section) {
    sortClicks_ = section == sortSection_ ? (sortClicks_ + 1) % 3 : 1;
    sortSection_ = section;
    const bool descending =
        static_cast<bool>(document_->model()->columnAt(section).number) == (sortClicks_ == 1);
    header()->setSortIndicatorShown(sortClicks_ != 0);
    header()->setSortIndicator(sortClicks_ == 0 ? -1 : section,
                               descending ? Qt::DescendingOrder : Qt::AscendingOrder);
    document_->setOrder(sortClicks_ == 0 ? SortKey{}
                                         : SortKey{document_->model()->tableColumn(section), descending});
}

void DocumentView::fillColumnMenu(QMenu* menu) {
    menu->clear();
    for (int section = 1; section < model()->columnCount(); ++section) {
        QAction* action = menu->addAction(document_->model()->columnAt(section).title);
        action->setCheckable(true);
        action->setChecked(!isColumnHidden(section));
        connect(action, &QAction::toggled, this, [this, section](bool shown) {
            hiddenByUser_[section] = !shown;
            setColumnHidden(section, !shown);
            fitFirstColumn();
        });
    }
}

int DocumentView::heightForRows(int rows) const {
    return header()->sizeHint().height() + rows * CellDelegate::rowHeight(fontMetrics()) + 2;
}

void DocumentView::resizeEvent(QResizeEvent* event) {
    QTreeView::resizeEvent(event);
    fitFirstColumn();
}

void DocumentView::keyPressEvent(QKeyEvent* event) {
    const bool sideways = event->key() == Qt::Key_Left || event->key() == Qt::Key_Right;
    if (sideways && sidewaysStep_ && sidewaysStep_(event->key() == Qt::Key_Left ? -1 : 1)) {
        return;
    }
    if (event->key() == Qt::Key_Space && currentIndex().isValid()) {
        const QModelIndex first = currentIndex().siblingAtColumn(0);
        setExpanded(first, !isExpanded(first));
        return;
    }
    QTreeView::keyPressEvent(event);
}

void DocumentView::drawRow(QPainter* painter, const QStyleOptionViewItem& option,
                           const QModelIndex& index) const {
    if (selectionModel()->isSelected(index)) {
        painter->fillRect(option.rect, colors().selection);
    }
    QTreeView::drawRow(painter, option, index);
}

void DocumentView::drawBranches(QPainter* painter, const QRect& rect, const QModelIndex& index) const {
    if (model()->hasChildren(index)) {
        paintIcon(*painter, squareIn(rect, rect.right() - kIndent + 2, kIndent),
                  isExpanded(index) ? "chevron-down" : "chevron-right", colors().muted);
    }
}

} // namespace ks
