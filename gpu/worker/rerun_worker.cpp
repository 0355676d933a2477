#include "gpu/worker/rerun_worker.h"

#include "gpu/worker/runner_pool.h"

#include <QThread>

namespace ks {

RerunWorker::~RerunWorker() {
    std::size_t open = served_.size();
    for (const Served& each : served_) {
        const auto countDown = [this, &open] {
            if (--open == 0) {
                thread_->quit();
            }
        };
        connect(each.pool, &QObject::destroyed, thread_, countDown, Qt::DirectConnection);
        QMetaObject::invokeMethod(each.pool, &RunnerPool::shutDown);
    }
    if (thread_ != nullptr) {
        thread_->wait();
    }
}

RunnerPool* RerunWorker::poolFor(const RerunSettings& settings) {
    // Only Slurm has to know before the runner starts.
    const bool wantsGpu = settings.target.kind == Target::Kind::Slurm && settings.device != kCpuDevice;
    for (const Served& each : served_) {
        if (each.target == settings.target && each.wantsGpu == wantsGpu) {
            return each.pool;
        }
    }
    if (thread_ == nullptr) {
        thread_ = new QThread(this);
        thread_->start();
    }
    auto* pool = new RunnerPool(settings.target, wantsGpu, this);
    pool->moveToThread(thread_);
    served_.push_back({settings.target, wantsGpu, pool});
    setPaused(isPaused_);
    return pool;
}

int RerunWorker::submit(RerunRequest request) {
    RunnerPool* pool = poolFor(request.settings);
    QMetaObject::invokeMethod(
        pool, [pool, job = RunnerPool::Job{++lastId_, std::move(request)}] { pool->enqueue(job); });
    return lastId_;
}

int RerunWorker::probe(const RerunSettings& settings, bool measuresPeaks) {
    RunnerPool* pool = poolFor(settings);
    const RunnerPool::Job job{
        .id = ++lastId_, .request = {.settings = settings}, .isProbe = true, .measuresPeaks = measuresPeaks};
    QMetaObject::invokeMethod(pool, [pool, job] { pool->enqueue(job); });
    return lastId_;
}

void RerunWorker::prepare(const RerunRequest& request) {
    RunnerPool* pool = poolFor(request.settings);
    QMetaObject::invokeMethod(pool, [pool, line = prepareLine(request)] { pool->prepare(line); });
}

void RerunWorker::cancel(int id) {
    for (const Served& each : served_) {
        QMetaObject::invokeMethod(each.pool, [pool = each.pool, id] { pool->cancel(id); });
    }
}

void RerunWorker::setPaused(bool isPaused) {
    isPaused_ = isPaused;
    for (const Served& each : served_) {
        QMetaObject::invokeMethod(each.pool, [pool = each.pool, isPaused] { pool->setPaused(isPaused); });
    }
}

} // namespace ks
