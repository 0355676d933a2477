#include "views/common/frozen_columns.h"

#include <QEvent>
#include <QHeaderView>
#include <QScrollBar>

namespace ks {

FrozenColumns::FrozenColumns(DocumentView* tree, int count)
    : DocumentView(tree->document()), tree_(tree), count_(count) {
    setParent(tree);
    setObjectName("frozenColumns");
    setSelectionModel(tree->selectionModel());
    setFocusProxy(tree);
    setContextMenuPolicy(Qt::NoContextMenu);
    setAutoScroll(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    header()->setAttribute(Qt::WA_TransparentForMouseEvents);
    tree->header()->setSectionsMovable(false);
    tree->setHorizontalScrollMode(ScrollPerPixel);
    tree->viewport()->installEventFilter(this);
    for (const auto& [from, to] : {std::pair<QTreeView*, QTreeView*>(tree, this), {this, tree}}) {
        connect(from, &QTreeView::expanded, to, &QTreeView::expand);
        connect(from, &QTreeView::collapsed, to, &QTreeView::collapse);
    }
    connect(tree->verticalScrollBar(), &QScrollBar::valueChanged, verticalScrollBar(), &QScrollBar::setValue);
    connect(verticalScrollBar(), &QScrollBar::actionTriggered, this,
            [this] { tree_->verticalScrollBar()->setValue(verticalScrollBar()->sliderPosition()); });
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this, &FrozenColumns::cover,
            Qt::QueuedConnection);
    connect(tree->horizontalScrollBar(), &QScrollBar::valueChanged, this, &FrozenColumns::cover);
    connect(document(), &Document::rowsChanged, this, &FrozenColumns::cover);
    if (document()->shownTable()) {
        followTree();
    }
    hide();
}

bool FrozenColumns::eventFilter(QObject* watched, QEvent* event) {
    // The type comes first: the viewport also gets events while the tree is half destroyed.
    if (event->type() == QEvent::Resize && watched == tree_->viewport()) {
        cover();
    }
    return DocumentView::eventFilter(watched, event);
}

void FrozenColumns::cover() {
    setVisible(tree_->horizontalScrollBar()->value() > 0);
    if (isHidden()) {
        return;
    }
    int width = frameWidth();
    for (int section = 0, left = count_; section < header()->count(); ++section) {
        const bool isFrozen = !tree_->isColumnHidden(section) && left-- > 0;
        setColumnHidden(section, !isFrozen);
        if (isFrozen) {
            setColumnWidth(section, tree_->columnWidth(section));
            width += tree_->columnWidth(section);
        }
    }
    setGeometry(0, 0, width, tree_->viewport()->geometry().bottom() + 1);
    verticalScrollBar()->setValue(tree_->verticalScrollBar()->value());
}

} // namespace ks
