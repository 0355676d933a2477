#pragma once

#include <QObject>

#include <exception>
#include <functional>
#include <memory>
#include <stop_token>

namespace ks {

/// Runs work off the window's thread, where the newest request wins: results of cancelled work are
/// never delivered. Destroying it cancels without waiting, so work must own all that it touches.
class LatestJob : public QObject {
    Q_OBJECT

public:
    using Callback = std::function<void()>;

    struct Context {
        std::stop_token stop;
        /// Calls back on the owner's thread, unless the work is cancelled first.
        std::function<void(Callback)> post;

        /// What the work reports its share done to. `show` hears of each whole percent, on the owner's
        /// thread.
        std::function<void(double)> progress(std::function<void(double)> show) const;
    };
    /// Returns what to do on the owner's thread once it is done.
    using Work = std::function<Callback(const Context&)>;

    explicit LatestJob(QObject* parent = nullptr);
    ~LatestJob() override;

    /// Cancels any earlier work.
    void start(Work work);
    /// Lets running work deliver first, so that a stream of requests cannot starve the display.
    void startWhenFree(Work work);
    void cancel();
    bool isBusy() const { return busy_; }

    /// Blocks until every job's thread has ended. For leaving the program.
    static void waitForAll();

Q_SIGNALS:
    /// The work threw.
    void failed(const QString& message);

private:
    struct Link;

    void finish(const Callback& deliver);

    std::shared_ptr<Link> link_;
    std::stop_source stop_;
    Work next_;
    bool busy_ = false;
};

} // namespace ks
