#pragma once

#include "models/documents/document.h"

#include <QSet>
#include <QTreeView>

class QMenu;

namespace ks {

/// The tree of any document. A header sorts on a click and hides columns from its menu.
class DocumentView : public QTreeView {
    Q_OBJECT

public:
    explicit DocumentView(Document* document);

    Document* document() const { return document_; }
    /// Its first column; invalid if no row is selected.
    QModelIndex selectedRow() const;
    void selectRow(const QModelIndex& index);

    /// Replaces the menu's content with a switch for each column.
    void fillColumnMenu(QMenu* menu);
    int heightForRows(int rows) const;
    /// Left and Right go to `step` first, with -1 or +1. They fold and unfold if it returns false.
    void setSidewaysStep(std::function<bool(int)> step) { sidewaysStep_ = std::move(step); }

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option,
                 const QModelIndex& index) const override;
    void drawBranches(QPainter* painter, const QRect& rect, const QModelIndex& index) const override;

private:
    void setUpColumns();
    /// Those whose title has changed. The others keep the width that the user gave them.
    void sizeNewColumns();
    void followTree();
    /// Around a change of the table, so that rows which arrive move nothing on the screen.
    void rememberPlace();
    void restorePlace();
    void expandGroups(const QModelIndex& parent);
    void fitFirstColumn();
    void sortBy(int section);

    Document* document_;
    QHash<int, bool> hiddenByUser_;
    QStringList sizedTitles_;
    QSet<QString> collapsedByUser_;
    std::function<bool(int)> sidewaysStep_;
    TablePointer tableBefore_;
    QPersistentModelIndex topBefore_;
    bool wasSelectionUnfolded_ = false;
    int sortSection_ = kNone;
    int sortClicks_ = 0;
    bool fitting_ = false;
    bool firstColumnSetByUser_ = false;
};

} // namespace ks
