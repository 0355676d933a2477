#pragma once

#include "models/runs/dataset/plan.h"

#include <QWidget>

class QCheckBox;
class QLineEdit;

namespace ks {

class PathField;
class RunDocument;

/// A row for each open run: whether it goes into a training set, as which stage, and with which SFT file.
class StageList : public QWidget {
    Q_OBJECT

public:
    /// The runs must outlive it. Only `current` starts out ticked.
    StageList(const std::vector<RunDocument*>& runs, const RunDocument* current);

    /// What the runs show now. Rows of one name are one stage. Throws Error.
    std::vector<DatasetPlan::Stage> stages() const;

private:
    struct Entry {
        RunDocument* run;
        QCheckBox* isTaken;
        QLineEdit* name;
        PathField* sftFile;
    };

    std::vector<Entry> entries_;
};

} // namespace ks
