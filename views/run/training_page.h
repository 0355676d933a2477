#pragma once

#include "views/run/rows_page.h"

class QPushButton;

namespace ks {

class BoardView;
class Exporter;

/// A training run's figures against its steps.
class TrainingPage : public RowsPage {
    Q_OBJECT

public:
    TrainingPage(RunDocument* document, Exporter* exporter);

private:
    void refresh() override;
    QString filterWithoutSteps() const;

    BoardView* board_;
    QPushButton* allSteps_;
    LatestJob job_{this};
};

} // namespace ks
