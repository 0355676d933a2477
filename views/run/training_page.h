#pragma once

#include "views/run/rows_page.h"

class QPushButton;

namespace ks {

class DashboardView;
class Exporter;

/// A training run's figures against its steps.
class TrainingPage : public RowsPage {
    Q_OBJECT

public:
    TrainingPage(RunDocument* document, Exporter* exporter);

private:
    void refresh() override;
    QString filterWithoutSteps() const;

    DashboardView* dashboard_;
    QPushButton* allSteps_;
    LatestJob job_{this};
};

} // namespace ks
