#pragma once

#include "gpu/protocol/event.h"
#include "gpu/protocol/request.h"
#include "gpu/protocol/result.h"

#include <QObject>

class QThread;

namespace ks {

class RunnerSession;

/// Queues re-runs on a thread of its own, which supervises a kernelscope-runner. No call blocks, and
/// each job ends in exactly one of finished(), probed() and cancelled().
class RerunWorker : public QObject {
    Q_OBJECT

public:
    struct Options {
        QString runner; ///< By default $KERNELSCOPE_RUNNER, or the one beside this program.
        int mostAtOnce =
            0; ///< They build side by side, and take turns on a GPU. By default it follows the cores.
    };

    explicit RerunWorker(Options options, QObject* parent = nullptr);
    /// Ends every job, and waits for their processes.
    ~RerunWorker() override;

    /// Both return the job's id.
    int submit(RerunRequest request);
    int probe(const std::string& python);
    void cancel(int id);

Q_SIGNALS:
    void progressed(int id, ks::Phase phase, double share, const QString& detail);
    void printed(int id, const QString& text);
    void finished(int id, const ks::RerunResultPointer& result);
    void probed(int id, const ks::MachineFacts& facts);
    void cancelled(int id);

private:
    RunnerSession* session();

    Options options_;
    QThread* thread_ = nullptr;
    RunnerSession* session_ = nullptr;
    int lastId_ = 0;
};

} // namespace ks
