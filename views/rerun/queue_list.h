#pragma once

#include "models/documents/rerun_queue.h"

#include <QListWidget>

namespace ks {

/// The re-runs that were asked for, newest first, each with its phase or its outcome.
class QueueList : public QListWidget {
    Q_OBJECT

public:
    explicit QueueList(RerunQueue* queue);

    /// Without emitting jobChosen(). Null selects none.
    void selectJob(const RerunJob* job);

Q_SIGNALS:
    void jobChosen(const ks::RerunJobPointer& job);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QListWidgetItem* itemOf(int id) const;
    void showJob(const RerunJobPointer& job);

    RerunQueue* queue_;
    bool selecting_ = false;
};

} // namespace ks
