#pragma once

#include "models/runs/tables/review_table.h"
#include "views/findings/findings_page.h"

class QComboBox;
class QLabel;

namespace ks {

class ElidedLabel;
class VerdictBar;
class VerdictBook;

/// A run's correct kernels, the most doubtful first, to be read and judged.
class ReviewPage : public FindingsPage {
    Q_OBJECT

public:
    /// `tools` stand in its header.
    ReviewPage(RunDocument* document, VerdictBook* book, const QList<QAction*>& tools, Exporter* exporter);

private:
    void refresh() override;
    TextPlace textOf(const Place& place) const override;
    std::function<TablePointer()> tableMaker() const override;
    QString whyEmpty() const override;
    void showDetails(const Place* place) override;

    const ReviewTable& table() const { return static_cast<const ReviewTable&>(*findings()->shownTable()); }
    void selectRevisited();

    QComboBox* shown_;
    ElidedLabel* counts_;
    QLabel* reasons_;
    VerdictBar* verdict_;
    std::optional<std::pair<QByteArray, TaskId>> revisited_; ///< Selected in the next list.
    LatestJob job_{this};
};

} // namespace ks
