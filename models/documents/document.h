#pragma once

#include "models/documents/latest_job.h"
#include "models/table/tree_model.h"

namespace ks {

/// A table, the filter and order that the user chose for it, and the tree that results. It knows
/// the table only by its columns, so every kind of log shares it. All work happens in a worker.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(QObject* parent = nullptr);

    void setTable(TablePointer table);
    /// A query that does not parse leaves the last good one in force, and sets filterError().
    void setFilter(const QString& query);
    void setOrder(SortKey order);

    TreeModel* model() { return &model_; }
    /// The table that the model shows now; null before the first.
    TablePointer shownTable() const { return model_.tree() ? model_.tree()->table() : nullptr; }
    /// The rows of the shown table that pass the filter.
    const std::shared_ptr<const Rows>& shownRows() const { return shownRows_; }
    const QString& filter() const { return typedFilter_; }
    const QString& filterInForce() const { return goodFilter_; }
    /// The one that shownRows() passed.
    const QString& shownFilter() const { return shownFilter_; }
    const QString& filterError() const { return filterError_; }
    /// How far a term that searches the log has got; kMissing while none does.
    double shareFiltered() const { return shareFiltered_; }
    SortKey order() const { return order_; }
    /// Whether the model reflects every request so far.
    bool isArranged() const { return !job_.isBusy(); }

Q_SIGNALS:
    void filterChanged();
    void filterProgressed();
    /// The model shows another table or other rows, not only another order.
    void rowsChanged();

protected:
    /// Shows at once what `other` shows. Whoever connects before the next event still hears of it.
    void showSameAs(const Document& other);

private:
    bool adoptTypedFilter();
    LatestJob::Work arrangement();
    void setShareFiltered(double share);
    void dropFilter(const QString& reason);

    TreeModel model_;
    TablePointer table_;
    std::shared_ptr<const Rows> shownRows_ = std::make_shared<const Rows>();
    QString typedFilter_;
    QString goodFilter_;
    QString shownFilter_;
    QString filterError_;
    double shareFiltered_ = kMissing;
    SortKey order_;
    LatestJob job_;
};

} // namespace ks
