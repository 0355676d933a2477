#pragma once

#include "gpu/worker/rerun_worker.h"
#include "gpu/worker/runner_link.h"

#include <functional>
#include <list>

namespace ks {

/// The queue of one target, and the runners that serve it. It lives on the worker's thread, and keeps an
/// idle runner for as long as that keeps its spares.
class RunnerPool : public QObject {
    Q_OBJECT

public:
    struct Job {
        int id = 0;
        RerunRequest request;
        bool isProbe = false; ///< It passes the queue, and takes no slot.
        bool measuresPeaks = false;

        RunnerLink* link = nullptr; ///< Null while it waits.
        std::string device;
        int losses = 0;
        bool isCancelled = false;
    };

    RunnerPool(Target target, bool wantsGpu, RerunWorker* owner);

    void enqueue(Job job);
    void prepare(const std::string& line);
    void cancel(int id);
    void setPaused(bool isPaused);
    /// It deletes itself once every runner is gone.
    void shutDown();

private:
    using Jobs = std::list<Job>;

    bool mayStart(const Job& job) const;
    bool hasRoom(const RunnerLink* link, const Job& job) const;
    void dispatch();
    void send(Job& job, RunnerLink* link);
    void openLink();
    void closeIdleLinks();
    void announceWait(const Job& job);

    void take(RunnerLink* link, const RunnerEvent& event);
    void followLoss(RunnerLink* link, const RunnerLink::Loss& loss);
    void followFailedStart(const RunnerLink::Loss& loss);
    /// Queues it again, or after too many losses ends it with this result.
    void retry(Jobs::iterator job, const std::string& result);
    void conclude(Jobs::iterator job, const std::string& result);
    void dropCancelled(Jobs::iterator job);
    /// On the owner's thread, so that its signals come from there.
    void tellOwner(std::function<void(RerunWorker&)> signal);

    Target target_;
    bool wantsGpu_;
    RerunWorker* owner_;
    Jobs jobs_; ///< In the order in which they are to start.
    std::vector<RunnerLink*> links_;
    std::string preparation_; ///< Until a runner is ready for it.
    QTimer linger_{this};
    QTimer backOff_{this};
    int failedStarts_ = 0;
    bool wasReached_ = false; ///< Since it was last idle.
    bool hasSpare_ = false;   ///< A probe alone leaves none.
    bool isPaused_ = false;
};

} // namespace ks
