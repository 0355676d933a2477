#pragma once

#include "models/documents/kernel_pair.h"
#include "models/runs/analysis/comparison.h"

#include <QWidget>

class QComboBox;

namespace ks {

class TurnStrip;

/// Picks a sample and a turn on one side of a comparison. It starts at the best.
class TurnPicker : public QWidget {
    Q_OBJECT

public:
    explicit TurnPicker(std::size_t side);

    void setTask(AnnotatedRunPointer run, const PairedTask::Side& task, SpeedBasis basis);
    const TurnChoice& choice() const { return choice_; }

Q_SIGNALS:
    void changed();
    void taskStepRequested(int direction);

private:
    void pickSample(const Episode* episode);

    QComboBox* samples_;
    TurnStrip* strip_;
    std::vector<const Episode*> offered_;
    SpeedBasis basis_ = SpeedBasis::Speedup;
    TurnChoice choice_;
};

} // namespace ks
