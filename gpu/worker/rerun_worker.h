#pragma once

#include "gpu/protocol/event.h"
#include "gpu/protocol/request.h"
#include "gpu/protocol/result.h"

#include <QObject>

class QThread;

namespace ks {

class RunnerPool;

/// Queues re-runs on a thread of its own, which supervises the runners of their targets. No call blocks, and
/// each job ends in exactly one of finished(), probed() and cancelled(). A job that loses its runner or its
/// connection starts again by itself.
class RerunWorker : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;
    /// Ends every job, and waits until no process or Slurm job is left.
    ~RerunWorker() override;

    /// Both return the job's id.
    int submit(RerunRequest request);
    int probe(const RerunSettings& settings, bool measuresPeaks);
    /// Has processes started for a job like that one. It runs none of its code.
    void prepare(const RerunRequest& request);
    void cancel(int id);
    /// Running jobs go on to their end, and no others start.
    void setPaused(bool isPaused);

Q_SIGNALS:
    void progressed(int id, ks::Phase phase, double share, const QString& detail);
    void printed(int id, const QString& text);
    /// A provisional result. Others may follow.
    void foresaw(int id, const ks::RerunResultPointer& result);
    void finished(int id, const ks::RerunResultPointer& result);
    void probed(int id, const ks::MachineFacts& facts);
    void cancelled(int id);

private:
    struct Served {
        Target target;
        bool wantsGpu = false;
        RunnerPool* pool = nullptr;
    };

    RunnerPool* poolFor(const RerunSettings& settings);

    QThread* thread_ = nullptr;
    std::vector<Served> served_;
    int lastId_ = 0;
    bool isPaused_ = false;
};

} // namespace ks
