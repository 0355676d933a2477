#pragma once

#include "gpu/worker/rerun_worker.h"

#include <deque>
#include <functional>
#include <map>

class QProcess;

namespace ks {

/// The worker's half that lives on its thread: the queue, and the runner that serves it.
class RunnerSession : public QObject {
    Q_OBJECT

public:
    RunnerSession(QString program, int mostAtOnce, RerunWorker* owner);
    ~RunnerSession() override;

    void enqueue(int id, std::string line);
    /// Passes the queue.
    void probe(int id, const std::string& line);
    void cancel(int id);

private:
    enum class Kind : std::uint8_t { Run, Probe };
    struct Waiting {
        int id = 0;
        std::string line;
    };

    void dispatch();
    void send(int id, Kind kind, const std::string& line);
    void startRunner();
    void readEvents();
    void take(const RunnerEvent& event);
    void conclude(int id, const std::string& json);
    /// Fails the jobs that it had. The next job starts a new one.
    void loseRunner(const QString& message, const char* problem);
    /// On the owner's thread, so that its signals come from there.
    void tellOwner(std::function<void(RerunWorker&)> signal);

    QString program_;
    int mostAtOnce_;
    RerunWorker* owner_;
    QProcess* runner_ = nullptr;
    std::deque<Waiting> waiting_;
    std::map<int, Kind> running_;
};

} // namespace ks
