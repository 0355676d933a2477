#include "gpu/worker/rerun_worker.h"

#include "gpu/worker/runner_session.h"

#include <QCoreApplication>
#include <QThread>

#include <algorithm>

namespace ks {

RerunWorker::RerunWorker(Options options, QObject* parent) : QObject(parent), options_(std::move(options)) {
    if (options_.runner.isEmpty()) {
        options_.runner = qEnvironmentVariable("KERNELSCOPE_RUNNER", QCoreApplication::applicationDirPath() +
                                                                         "/kernelscope-runner");
    }
    if (options_.mostAtOnce <= 0) {
        // A build keeps three cores busy, and takes some gigabytes.
        options_.mostAtOnce = std::clamp(QThread::idealThreadCount() / 3, 2, 6);
    }
}

RerunWorker::~RerunWorker() {
    if (thread_ != nullptr) {
        thread_->quit();
        thread_->wait();
    }
}

RunnerSession* RerunWorker::session() {
    if (session_ == nullptr) {
        thread_ = new QThread(this);
        session_ = new RunnerSession(options_.runner, options_.mostAtOnce, this);
        session_->moveToThread(thread_);
        connect(thread_, &QThread::finished, session_, &QObject::deleteLater);
        thread_->start();
    }
    return session_;
}

int RerunWorker::submit(RerunRequest request) {
    QMetaObject::invokeMethod(session(), [to = session(), id = ++lastId_, request = std::move(request)] {
        to->enqueue(id, runLine(id, request));
    });
    return lastId_;
}

int RerunWorker::probe(const std::string& python) {
    QMetaObject::invokeMethod(
        session(), [to = session(), id = ++lastId_, python] { to->probe(id, probeLine(id, python)); });
    return lastId_;
}

void RerunWorker::cancel(int id) {
    QMetaObject::invokeMethod(session(), [to = session(), id] { to->cancel(id); });
}

} // namespace ks
