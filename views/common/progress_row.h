#pragma once

#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;

namespace ks {

/// The strip that shows how much of a log has been read.
class ProgressRow : public QWidget {
    Q_OBJECT

public:
    ProgressRow();

    /// With `waits`, it appears only once the work has lasted, so that brief work moves nothing.
    void showProgress(bool isReading, double shareDone, bool waits = false);
    void setActivity(const QString& text);

Q_SIGNALS:
    void cancelled();

private:
    QLabel* activity_;
    QProgressBar* bar_;
    QTimer wait_;
};

} // namespace ks
