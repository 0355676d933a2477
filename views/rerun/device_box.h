#pragma once

#include <QWidget>

class QComboBox;
class QLabel;

namespace ks {

class RerunQueue;
struct MachineFacts;

/// The choice of device, and what is known about it.
class DeviceBox : public QWidget {
    Q_OBJECT

public:
    DeviceBox(RerunQueue* queue, QAction* showSettings);

private:
    void refresh();
    QString factsText(const MachineFacts& machine) const;

    RerunQueue* queue_;
    QComboBox* devices_;
    QLabel* facts_;
};

} // namespace ks
