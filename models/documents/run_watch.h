#pragma once

#include "models/documents/latest_job.h"
#include "models/runs/model/run.h"

#include <QTimer>

namespace ks {

class RunFollower;

/// Has a follower look at its files several times a second, in a worker.
class RunWatch : public QObject {
    Q_OBJECT

public:
    explicit RunWatch(QObject* parent);

    /// One whose load has ended; null for none.
    void setFollower(std::shared_ptr<RunFollower> follower);
    void setEnabled(bool isEnabled);
    bool isEnabled() const { return isEnabled_; }

    /// The file of the run that has gone; else empty.
    const QString& deletedPath() const { return deletedPath_; }
    bool waitsForLine() const { return waitsForLine_; }

Q_SIGNALS:
    void grown(const ks::RunPointer& run);
    /// Only a new load can show what the files hold now.
    void replaced();
    /// One of the properties above.
    void changed();

private:
    void look();
    void setFindings(const QString& deletedPath, bool waitsForLine);

    std::shared_ptr<RunFollower> follower_;
    bool isEnabled_ = false;
    QString deletedPath_;
    bool waitsForLine_ = false;
    QTimer pause_;
    LatestJob job_{this};
};

} // namespace ks
