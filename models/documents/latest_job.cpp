#include "models/documents/latest_job.h"

#include "models/core/error.h"

#include <QThreadPool>

#include <mutex>

namespace ks {
namespace {

QThreadPool& pool() {
    // More threads than cores, so that long loads never keep a short job waiting.
    constexpr int kThreads = 32;
    static QThreadPool threads;
    threads.setMaxThreadCount(kThreads);
    return threads;
}

} // namespace

/// How a thread reaches its owner, which may be destroyed at any moment.
struct LatestJob::Link {
    std::mutex mutex;
    LatestJob* owner = nullptr;
};

std::function<void(double)> LatestJob::Context::progress(std::function<void(double)> show) const {
    return [post = post, show = std::move(show), shown = -1](double share) mutable {
        const int percent = static_cast<int>(share * 100);
        if (std::exchange(shown, percent) != percent) {
            post([show, share] { show(share); });
        }
    };
}

LatestJob::LatestJob(QObject* parent) : QObject(parent), link_(std::make_shared<Link>()) {
    link_->owner = this;
}

LatestJob::~LatestJob() {
    stop_.request_stop();
    const std::scoped_lock lock(link_->mutex);
    link_->owner = nullptr;
}

void LatestJob::start(Work work) {
    cancel();
    busy_ = true;
    const std::stop_token stop = stop_.get_token();
    const auto post = [link = link_, stop](Callback callback) {
        const std::scoped_lock lock(link->mutex);
        if (link->owner != nullptr) {
            QMetaObject::invokeMethod(
                link->owner,
                [stop, callback = std::move(callback)] {
                    if (!stop.stop_requested()) {
                        callback();
                    }
                },
                Qt::QueuedConnection);
        }
    };
    pool().start([this, context = Context{stop, post}, work = std::move(work)] {
        Callback deliver;
        try {
            throwIfCancelled(context.stop);
            deliver = work(context);
        } catch (const Cancelled&) {
            return;
        } catch (const std::bad_alloc&) {
            deliver = [this] { Q_EMIT failed(tr("There is not enough memory.")); };
        } catch (const std::exception& error) {
            deliver = [this, message = QString::fromUtf8(error.what())] { Q_EMIT failed(message); };
        }
        context.post([this, deliver = std::move(deliver)] { finish(deliver); });
    });
}

void LatestJob::startWhenFree(Work work) {
    if (busy_) {
        next_ = std::move(work);
    } else {
        start(std::move(work));
    }
}

void LatestJob::cancel() {
    std::exchange(stop_, {}).request_stop();
    next_ = nullptr;
    busy_ = false;
}

void LatestJob::finish(const Callback& deliver) {
    busy_ = false;
    if (next_) {
        start(std::exchange(next_, nullptr));
    }
    if (deliver) {
        deliver();
    }
}

void LatestJob::waitForAll() {
    pool().waitForDone();
}

} // namespace ks
