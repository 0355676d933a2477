#pragma once

#include "gpu/protocol/target.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace ks {

class RerunQueue;
struct MachineFacts;

/// The choice of target and device, and what is known about them.
class DeviceBox : public QWidget {
    Q_OBJECT

public:
    DeviceBox(RerunQueue* queue, QAction* showTargets, QAction* showSettings);

private:
    void fillTargets();
    void refresh();
    QString factsText(const MachineFacts& machine) const;

    RerunQueue* queue_;
    QComboBox* targets_;
    QComboBox* devices_;
    QLabel* facts_;
    std::vector<Target> offered_;
};

} // namespace ks
