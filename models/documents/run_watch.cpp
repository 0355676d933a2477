#include "models/documents/run_watch.h"

#include "models/logs/run_follower.h"

#include <QElapsedTimer>

namespace ks {
namespace {

constexpr int kLeastPauseMs = 200;
// A folder of thousands of files on a slow disk must not be looked at without a break.
constexpr int kPausePerLookTime = 5;

} // namespace

RunWatch::RunWatch(QObject* parent) : QObject(parent) {
    pause_.setSingleShot(true);
    connect(&pause_, &QTimer::timeout, this, &RunWatch::look);
    connect(&job_, &LatestJob::failed, this, &RunWatch::replaced);
}

void RunWatch::setFollower(std::shared_ptr<RunFollower> follower) {
    job_.cancel();
    follower_ = std::move(follower);
    setFindings({}, false);
    pause_.start(kLeastPauseMs);
}

void RunWatch::setEnabled(bool isEnabled) {
    // A look under way is left to finish, since a cancelled follower is of no more use.
    isEnabled_ = isEnabled;
    look();
    Q_EMIT changed();
}

void RunWatch::look() {
    if (!follower_ || !isEnabled_ || job_.isBusy()) {
        return;
    }
    job_.start([this, follower = follower_](const LatestJob::Context& context) {
        QElapsedTimer clock;
        clock.start();
        const RunFollower::News news = follower->look(context.stop);
        return [this, news, idleMs = news.grown ? 0 : static_cast<int>(clock.elapsed())] {
            pause_.start(std::max(kLeastPauseMs, kPausePerLookTime * idleMs));
            setFindings(news.deletedPath, news.waitsForLine);
            if (news.isReplaced) {
                Q_EMIT replaced();
            } else if (news.grown) {
                Q_EMIT grown(news.grown);
            }
        };
    });
}

void RunWatch::setFindings(const QString& deletedPath, bool waitsForLine) {
    if (deletedPath != deletedPath_ || waitsForLine != waitsForLine_) {
        deletedPath_ = deletedPath;
        waitsForLine_ = waitsForLine;
        Q_EMIT changed();
    }
}

} // namespace ks
