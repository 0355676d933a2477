#pragma once

#include "models/table/row_tree.h"

#include <QAbstractItemModel>

#include <optional>

namespace ks {

/// Presents a RowTree. It neither sorts nor filters: that happens in a worker, which hands it a new
/// tree. Selection and expansion carry over to whatever the new tree still holds.
class TreeModel : public QAbstractItemModel {
    Q_OBJECT

public:
    explicit TreeModel(QObject* parent = nullptr);

    void setTree(RowTreePointer tree);
    const RowTreePointer& tree() const { return tree_; }

    /// Columns that only filter are not sections of the model.
    const Column& columnAt(int section) const { return tree_->table()->column(tableColumn(section)); }
    int tableColumn(int section) const { return sections_[static_cast<std::size_t>(section)]; }

    Place placeOf(const QModelIndex& index) const;
    Cell cellAt(const QModelIndex& index) const { return columnAt(index.column()).cell(placeOf(index)); }
    /// The row's own index if it does not list that detail; invalid if the row is filtered out.
    QModelIndex indexOf(Row row, int detail = kNone) const;
    /// The row after (+1) or before (-1) `index`, over group borders; from an invalid index, the first or
    /// last.
    QModelIndex neighbourRow(const QModelIndex& index, int direction) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    // An index carries the id of its parent node, which lets details do without nodes.
    bool isDetail(const QModelIndex& index) const;
    int nodeOf(const QModelIndex& index) const;
    QModelIndex indexOfNode(int node, int column = 0) const;

    RowTreePointer tree_;
    std::vector<int> sections_;
};

} // namespace ks
