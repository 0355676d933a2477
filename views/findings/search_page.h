#pragma once

#include "models/documents/run_search.h"
#include "models/runs/tables/hit_table.h"
#include "views/findings/findings_page.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QProgressBar;
class QPushButton;

namespace ks {

/// Searches the text of the episodes that the filter selects.
class SearchPage : public FindingsPage {
    Q_OBJECT

public:
    SearchPage(RunDocument* document, Exporter* exporter);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh() override;
    TextPlace textOf(const Place& place) const override;
    std::function<TablePointer()> tableMaker() const override;
    QString whyEmpty() const override;

    const HitTable& table() const { return static_cast<const HitTable&>(*findings()->shownTable()); }
    RunSearch* search() const { return static_cast<RunSearch*>(findings()); }
    void layOutHeader();
    void apply();
    void followState();

    QLineEdit* text_;
    QComboBox* parts_;
    QCheckBox* regex_;
    QCheckBox* matchCase_;
    QLabel* status_;
    QProgressBar* progress_;
    QPushButton* cancel_;
    QTimer typingPause_;
};

} // namespace ks
