#include "models/documents/document.h"

#include "models/core/error.h"
#include "models/table/filter.h"

namespace ks {

Document::Document(QObject* parent) : QObject(parent), model_(this), job_(this) {
    connect(&job_, &LatestJob::failed, this, &Document::dropFilter);
}

void Document::setTable(TablePointer table) {
    const bool isFirst = !table_;
    if (table_ && table->columns.size() != table_->columns.size() && order_.column != kNone &&
        table->columnIndex(table_->column(order_.column).key) != order_.column) {
        order_ = {};
    }
    table_ = std::move(table);
    // A filter that could not read the last table may read this one.
    if (isFirst || !filterError_.isEmpty()) {
        adoptTypedFilter();
    }
    job_.startWhenFree(arrangement());
}

void Document::showSameAs(const Document& other) {
    table_ = other.shownTable();
    shownRows_ = other.shownRows_;
    typedFilter_ = goodFilter_ = shownFilter_ = other.shownFilter_;
    model_.setTree(other.model_.tree());
    QMetaObject::invokeMethod(this, &Document::rowsChanged, Qt::QueuedConnection);
}

void Document::setFilter(const QString& query) {
    if (query == typedFilter_) {
        return;
    }
    typedFilter_ = query;
    if (adoptTypedFilter()) {
        job_.start(arrangement());
    }
}

void Document::setOrder(SortKey order) {
    order_ = order;
    if (table_) {
        job_.start(arrangement());
    }
}

bool Document::adoptTypedFilter() {
    filterError_.clear();
    try {
        if (table_) {
            [[maybe_unused]] const Filter parsed(*table_, typedFilter_);
            goodFilter_ = typedFilter_;
        }
    } catch (const Error& error) {
        filterError_ = error.message();
    }
    Q_EMIT filterChanged();
    return table_ && filterError_.isEmpty();
}

LatestJob::Work Document::arrangement() {
    return [this, table = table_, query = goodFilter_, order = order_](const LatestJob::Context& context) {
        const ShareDone report = context.progress([this](double share) { setShareFiltered(share); });
        auto rows = std::make_shared<const Rows>(Filter(*table, query).apply(context.stop, report));
        auto tree = std::make_shared<const RowTree>(table, *rows, order, context.stop);
        return [this, rows, tree, query] {
            const bool sameRows = tree->table() == shownTable() && query == shownFilter_;
            setShareFiltered(kMissing);
            shownRows_ = rows;
            shownFilter_ = query;
            model_.setTree(tree);
            if (!sameRows) {
                Q_EMIT rowsChanged();
            }
        };
    };
}

void Document::setShareFiltered(double share) {
    shareFiltered_ = share;
    Q_EMIT filterProgressed();
}

/// Goes back to the filter on show, or if that is the one which failed, to none.
void Document::dropFilter(const QString& reason) {
    setShareFiltered(kMissing);
    filterError_ = reason;
    if (!goodFilter_.isEmpty()) {
        goodFilter_ = goodFilter_ == shownFilter_ ? QString() : shownFilter_;
        job_.start(arrangement());
    }
    Q_EMIT filterChanged();
}

} // namespace ks
