#pragma once

#include "models/documents/latest_job.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QSpinBox;

namespace ks {

class PathField;
class ProgressRow;
class RunDocument;
class StageList;
class Workspace;
struct DatasetPlan;

/// Exports a training set from open runs. It deletes itself when closed, which cancels an export.
class DatasetDialog : public QDialog {
    Q_OBJECT

public:
    /// The runs must have episodes, and outlive it.
    DatasetDialog(const std::vector<RunDocument*>& runs, const RunDocument* current,
                  const Workspace* workspace, QWidget* parent);

Q_SIGNALS:
    void duckDbRequested();

private:
    /// What the user is offered after a refusal.
    enum class Remedy : std::uint8_t { None, DropDuplicates, ChooseDuckDb };

    QWidget* createOptions();
    DatasetPlan plan() const;
    void start();
    void showOutcome(const QStringList& lines, bool isFailure, Remedy remedy = Remedy::None);

    const Workspace* workspace_;
    StageList* stages_;
    QWidget* options_ = nullptr;
    QComboBox* turns_;
    QComboBox* format_;
    QSpinBox* shards_;
    QSpinBox* expected_;
    QCheckBox* dropsDuplicates_;
    PathField* folder_;
    ProgressRow* progress_;
    QLabel* outcome_;
    QPushButton* remedyButton_;
    QPushButton* export_;
    Remedy remedy_ = Remedy::None;
    LatestJob job_{this};
};

} // namespace ks
