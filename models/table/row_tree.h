#pragma once

#include "models/table/table.h"

#include <stop_token>
#include <unordered_map>

namespace ks {

/// Rows of a table, sorted and grouped. A group that would have one child gives way to that child.
/// Details have no nodes, so a million turns cost nothing here. Immutable once built.
class RowTree {
public:
    struct Node {
        int parent = kNone;
        int indexInParent = 0;
        int firstChild = 0;
        int childCount = 0; ///< Nodes under a group or the root; details under a row.
        int grouping = kNone;
        Row row = 0;
        std::uint32_t firstRow = 0; ///< Into the rows in grouped order.
        std::uint32_t rowCount = 0;
    };
    static constexpr int kRoot = 0;

    /// Ties, and everything when `order` names no column, follow the table's default order. Missing
    /// values come last in both directions. Throws Cancelled.
    RowTree(TablePointer table, const Rows& rows, SortKey order = {}, const std::stop_token& stop = {});

    const TablePointer& table() const { return table_; }
    const Node& node(int id) const { return nodes_[static_cast<std::size_t>(id)]; }
    bool isRow(int id) const { return id != kRoot && node(id).grouping == kNone; }
    Place placeOf(int id) const;

    /// The node of a row, or kNone if it is filtered out.
    int nodeOfRow(Row row) const { return row < nodeOfRow_.size() ? nodeOfRow_[row] : kNone; }
    /// The node here that stands for what `id` does in `other`, or kNone.
    int counterpart(const RowTree& other, int id) const;
    /// The nearest row node after (+1) or before (-1) a node, as listed; kNone at the end.
    int neighbourRow(int id, int direction) const;

private:
    class Order;

    void addChildren(int parent, std::size_t grouping, const Order& order, const std::stop_token& stop);
    std::vector<Node> split(Node whole, std::size_t grouping, const Order& order);
    std::span<Row> rowsOf(const Node& node) { return std::span(rows_).subspan(node.firstRow, node.rowCount); }
    std::uint64_t groupIdentity(int grouping, Row row) const;
    bool isKept(int grouping) const { return table_->groupings[static_cast<std::size_t>(grouping)].isKept; }

    TablePointer table_;
    Rows rows_;
    std::vector<Node> nodes_;
    std::vector<int> nodeOfRow_;
    std::unordered_map<std::uint64_t, int> nodeOfGroup_;
};

using RowTreePointer = std::shared_ptr<const RowTree>;

} // namespace ks
