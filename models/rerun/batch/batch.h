#pragma once

#include "gpu/worker/rerun_worker.h"
#include "models/core/error.h"
#include "models/core/numbers.h"

#include <QEventLoop>
#include <QTimer>

#include <atomic>
#include <functional>
#include <map>

namespace ks {

struct BatchProgress {
    QString activity;
    double share = kMissing;
    int total = 0; ///< Jobs; 0 until they are known.
    int done = 0;
    int running = 0;
    double secondsLeft = kMissing;
    bool isPaused = false;

    /// "12 of 44 · about 3 min left · 4 building, 1 timing"
    QString text() const;
};

struct BatchControl {
    std::stop_token stop;
    /// May be null. Any thread may set it.
    std::shared_ptr<const std::atomic<bool>> isPaused;
    std::function<void(const BatchProgress&)> onProgress = [](const BatchProgress&) {};
};

/// The target lacks what every job needs, or cannot be reached.
class TargetLacks : public Error {
public:
    explicit TargetLacks(const Remark& problem)
        : Error(QString::fromStdString(problem.message)), problem_(QString::fromStdString(problem.kind)) {}
    const QString& problem() const { return problem_; }

private:
    QString problem_;
};

/// By the pace so far; kMissing before the first job is done.
double secondsLeft(int done, int left, double workedToLastDoneS, double workedS);

/// Many jobs on one target. Its calls block, and throw TargetLacks or Cancelled. When it is destroyed,
/// nothing of it is left on the target.
class Batch {
public:
    Batch(RerunSettings settings, BatchControl control);

    /// Whatever it answers.
    MachineFacts probe();
    /// Makes sure that the target can do the work, and spreads the jobs over its GPUs.
    MachineFacts connect();
    const RerunSettings& settings() const { return settings_; }

    /// It asks for a request only shortly before its turn, so that a run's code is never all in memory. Each
    /// job has exactly one result. `doneBefore` jobs of an earlier batch count in the progress.
    void run(int count, int doneBefore, const std::function<RerunRequest(int)>& requestAt,
             const std::function<void(int, const RerunRequest&, const RerunResultPointer&)>& onResult);

private:
    struct Job {
        int index = 0;
        RerunRequest request;
        Phase phase = Phase::Queued;
        QString detail;
        QString foreseen; ///< What its provisional result says.
    };

    bool isPaused() const { return control_.isPaused && *control_.isPaused; }
    BatchProgress stateOfJobs() const;

    RerunSettings settings_;
    BatchControl control_;
    std::map<int, Job> submitted_;
    std::vector<std::pair<int, RerunResultPointer>> arrived_;
    QEventLoop loop_;
    QTimer tick_;
    RerunWorker worker_;
};

} // namespace ks
