#include "models/table/tree_model.h"

#include "models/core/strings.h"

namespace ks {
namespace {

// A cell cannot show more, and laying out a huge name would stall painting.
constexpr int kLongestCellText = 500;

} // namespace

TreeModel::TreeModel(QObject* parent) : QAbstractItemModel(parent) {}

void TreeModel::setTree(RowTreePointer tree) {
    std::vector<int> sections;
    for (int index = 0; tree && index < std::ssize(tree->table()->columns); ++index) {
        if (tree->table()->column(index).cell) {
            sections.push_back(index);
        }
    }
    if (!tree_ || !tree || std::ranges::mismatch(sections_, sections).in1 != sections_.end()) {
        beginResetModel();
        tree_ = std::move(tree);
        sections_ = std::move(sections);
        endResetModel();
        return;
    }

    Q_EMIT layoutAboutToBeChanged();
    const QModelIndexList before = persistentIndexList();
    const RowTreePointer old = std::exchange(tree_, std::move(tree));
    QModelIndexList after;
    after.reserve(before.size());
    for (const QModelIndex& index : before) {
        const int parent = static_cast<int>(index.internalId());
        const bool detail = old->isRow(parent);
        const int node =
            tree_->counterpart(*old, detail ? parent : old->node(parent).firstChild + index.row());
        if (node == kNone) {
            after << QModelIndex();
        } else {
            after << (detail ? this->index(index.row(), index.column(), indexOfNode(node))
                             : indexOfNode(node, index.column()));
        }
    }
    changePersistentIndexList(before, after);
    Q_EMIT layoutChanged();
    // A run may gain metrics while it is read, which must not cost the selection.
    if (sections.size() > sections_.size()) {
        beginInsertColumns({}, columnCount(), static_cast<int>(sections.size()) - 1);
        sections_ = std::move(sections);
        endInsertColumns();
    }
}

bool TreeModel::isDetail(const QModelIndex& index) const {
    return index.isValid() && tree_->isRow(static_cast<int>(index.internalId()));
}

int TreeModel::nodeOf(const QModelIndex& index) const {
    if (!index.isValid()) {
        return RowTree::kRoot;
    }
    const int parent = static_cast<int>(index.internalId());
    return isDetail(index) ? parent : tree_->node(parent).firstChild + index.row();
}

QModelIndex TreeModel::indexOfNode(int node, int column) const {
    if (node == kNone || node == RowTree::kRoot) {
        return {};
    }
    return createIndex(tree_->node(node).indexInParent, column,
                       static_cast<quintptr>(tree_->node(node).parent));
}

Place TreeModel::placeOf(const QModelIndex& index) const {
    Place place = tree_->placeOf(nodeOf(index));
    place.detail = isDetail(index) ? index.row() : kNone;
    return place;
}

QModelIndex TreeModel::indexOf(Row row, int detail) const {
    const QModelIndex own = tree_ ? indexOfNode(tree_->nodeOfRow(row)) : QModelIndex();
    const QModelIndex child = own.isValid() ? index(detail, 0, own) : QModelIndex();
    return child.isValid() ? child : own;
}

QModelIndex TreeModel::neighbourRow(const QModelIndex& index, int direction) const {
    return tree_ ? indexOfNode(tree_->neighbourRow(nodeOf(index), direction)) : QModelIndex();
}

QModelIndex TreeModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? createIndex(row, column, static_cast<quintptr>(nodeOf(parent)))
                                         : QModelIndex();
}

QModelIndex TreeModel::parent(const QModelIndex& child) const {
    return child.isValid() ? indexOfNode(static_cast<int>(child.internalId())) : QModelIndex();
}

int TreeModel::rowCount(const QModelIndex& parent) const {
    return !tree_ || parent.column() > 0 || isDetail(parent) ? 0 : tree_->node(nodeOf(parent)).childCount;
}

int TreeModel::columnCount(const QModelIndex& /*parent*/) const {
    return static_cast<int>(sections_.size());
}

QVariant TreeModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    if (role == Qt::DisplayRole) {
        return excerpt(cellAt(index).text, kLongestCellText);
    }
    if (role == Qt::AccessibleTextRole) {
        const Cell cell = cellAt(index);
        return cell.text.isEmpty() ? cell.note : cell.text;
    }
    if (role == Qt::ToolTipRole) {
        const Cell cell = cellAt(index);
        const Column& column = columnAt(index.column());
        QStringList lines{excerpt(cell.text, kLongestCellText),
                          column.note ? column.note(placeOf(index)) : excerpt(cell.note, kLongestCellText),
                          column.help};
        lines.removeAll(QString());
        return toolTipOf(lines.join(u'\n'));
    }
    return role == Qt::TextAlignmentRole ? headerData(index.column(), Qt::Horizontal, role) : QVariant();
}

QVariant TreeModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) {
        return {};
    }
    const Column& column = columnAt(section);
    switch (role) {
    case Qt::DisplayRole: return column.title;
    case Qt::ToolTipRole: return toolTipOf(column.help);
    case Qt::TextAlignmentRole:
        return ((column.alignsRight ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter).toInt();
    default: return {};
    }
}

} // namespace ks
