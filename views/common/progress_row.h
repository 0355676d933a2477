#pragma once

#include <QWidget>

class QProgressBar;

namespace ks {

/// The strip that shows how much of a log has been read.
class ProgressRow : public QWidget {
    Q_OBJECT

public:
    ProgressRow();

    void showProgress(bool isReading, double shareDone);

Q_SIGNALS:
    void cancelled();

private:
    QProgressBar* bar_;
};

} // namespace ks
