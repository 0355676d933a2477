#pragma once

#include "models/documents/document.h"

#include <QJsonObject>
#include <QSet>
#include <QTreeView>

class QMenu;

namespace ks {

class ColumnLayout;

/// The tree of any document. A header sorts on a click and hides columns from its menu. Its own actions stand
/// at the end of its context menu.
class DocumentView : public QTreeView {
    Q_OBJECT

public:
    explicit DocumentView(Document* document);

    Document* document() const { return document_; }
    /// Its first column; invalid if no row is selected.
    QModelIndex selectedRow() const;
    void selectRow(const QModelIndex& index);

    void rememberColumnsAs(const QString& name);
    /// The column that the user sorted by, as it can be stored.
    QJsonObject order() const;
    /// The document must have a table.
    void restoreOrder(const QJsonObject& order);
    /// The submenus that sort and that hide columns.
    QList<QAction*> viewActions();
    /// For the context menu of a row, which is selected by then.
    void addRowActions(const QList<QAction*>& actions) { rowActions_ += actions; }
    /// Lets that menu narrow the filter.
    void setHasFilterBar() { hasFilterBar_ = true; }
    /// Of the first column, in pixels. Returns the least that it then has.
    int setLeastNameWidth(int width);
    int heightForRows(int rows) const;
    /// Left and Right go to `step` first, with -1 or +1. They fold and unfold if it returns false.
    void setSidewaysStep(std::function<bool(int)> step) { sidewaysStep_ = std::move(step); }

protected:
    void followTree();
    void changeEvent(QEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option,
                 const QModelIndex& index) const override;
    void drawBranches(QPainter* painter, const QRect& rect, const QModelIndex& index) const override;

private:
    /// Around a change of the table, so that rows which arrive move nothing on the screen.
    void rememberPlace();
    void restorePlace();
    void expandGroups(const QModelIndex& parent);
    void cycleSort(int section);
    void showOrder();
    /// Made when first asked for, and filled each time that it opens.
    QMenu* filledMenu(const char* name, const QString& title, void (DocumentView::*fill)(QMenu*));
    QMenu* columnsMenu();
    QMenu* sortMenu();
    void addColumnSwitches(QMenu* menu);
    void addSortChoices(QMenu* menu);

    Document* document_;
    ColumnLayout* columns_ = nullptr;
    QList<QAction*> rowActions_;
    QSet<QString> collapsedByUser_;
    std::function<bool(int)> sidewaysStep_;
    TablePointer tableBefore_;
    QPersistentModelIndex topBefore_;
    bool wasSelectionUnfolded_ = false;
    bool hasFilterBar_ = false;
};

} // namespace ks
