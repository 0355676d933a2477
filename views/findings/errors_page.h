#pragma once

#include "models/runs/tables/error_table.h"
#include "views/findings/findings_page.h"

class QLabel;
class QPushButton;

namespace ks {

/// A run's failures by their cause.
class ErrorsPage : public FindingsPage {
    Q_OBJECT

public:
    ErrorsPage(RunDocument* document, Exporter* exporter);

private:
    void refresh() override;
    TextPlace textOf(const Place& place) const override;
    std::function<TablePointer()> tableMaker() const override;
    QString whyEmpty() const override;
    void showDetails(const Place* place) override;

    const ErrorTable& table() const { return static_cast<const ErrorTable&>(*findings()->shownTable()); }
    QWidget* createCauseBar();
    void showCounts();
    void narrowTo(const QString& term);

    QLabel* headline_;
    QLabel* breakdown_;
    std::array<QPushButton*, kTurnFlags.size()> flagButtons_{};
    QLabel* cause_;
    QLabel* meaning_;
    QPushButton* filter_;
    QString causeTerm_;
    LatestJob job_{this};
};

} // namespace ks
