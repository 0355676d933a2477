#pragma once

#include <QWidget>

class QProgressBar;

namespace ks {

class BatchJob;
class ElidedLabel;
class Notice;

/// The strip that shows an audit or a baseline at work, and then what came of it.
class BatchBar : public QWidget {
    Q_OBJECT

public:
    /// Each has a button while it is enabled.
    BatchBar(BatchJob* job, const QList<QAction*>& actions, QWidget* parent);

private:
    void refresh();

    BatchJob* job_;
    ElidedLabel* title_;
    ElidedLabel* status_;
    QProgressBar* progress_;
    QWidget* dismiss_;
    Notice* problems_;
};

} // namespace ks
