#pragma once

#include "gpu/worker/rerun_worker.h"
#include "models/documents/attempt_book.h"
#include "models/documents/latest_job.h"
#include "models/rerun/model/subject.h"

#include <QDateTime>
#include <QDeadlineTimer>

namespace ks {

struct StoredRerun;

/// One re-run that the window has asked for, or found in the store.
struct RerunJob {
    int id = 0;
    SubjectPointer subject;
    RerunRequest request; ///< Its kernel is the subject's, or an edited copy.
    int attempt = 0;      ///< The number of that copy.
    Phase phase = Phase::Queued;
    double share = kMissing;
    QString detail;
    QString output;
    RerunResultPointer result; ///< Null until it is done, and if it was cancelled.
    QDateTime measuredAt;
    RerunResultPointer provisional; ///< Only while it runs. It is never stored.

    bool isEdited() const { return request.kernel != subject->kernel; }
    bool isDone() const { return phase == Phase::Done; }
    /// The final one, or else the provisional one; may be null.
    const RerunResultPointer& latestResult() const { return result ? result : provisional; }
    /// What that says of the subject's own workload.
    RerunResultPointer ownResult() const;
    /// What the result is about. The log makes no claim for an edited copy, so none is refuted.
    RerunSubject judged() const;
};

using RerunJobPointer = std::shared_ptr<const RerunJob>;

/// The window's re-runs, the target that they run on, and the keeping of their results.
class RerunQueue : public QObject {
    Q_OBJECT

public:
    explicit RerunQueue(QObject* parent = nullptr);

    const RerunSettings& settings() const { return settings_; }
    void setSettings(RerunSettings settings);

    /// Empty until probe() has answered.
    const std::optional<MachineFacts>& machine() const { return machine_; }
    /// It runs no code from a log. On Slurm it would queue a job, so there it only forgets what it knew.
    void probe();
    bool isProbing() const { return probeId_ != 0; }
    /// Empty if the machine lacks the chosen ones, or is not known yet.
    std::vector<DeviceFacts> devices() const;
    /// What the machine lacks for the chosen device; empty if nothing is known to be missing.
    QString obstacle() const;

    AttemptBook& attempts() { return attempts_; }

    /// Oldest first. A job changes in place.
    std::vector<RerunJobPointer> jobs() const { return {jobs_.begin(), jobs_.end()}; }
    RerunJobPointer submit(const SubjectPointer& subject, std::string code, bool readsCounters = false);
    /// While the user edits it, so that its processes are ready. It runs no code, and may be called at each
    /// key.
    void prepare(const RerunSubject& subject);
    /// A result that an audit has reached and stored.
    void adopt(const SubjectPointer& subject, const StoredRerun& rerun);
    void cancel(int id) { worker_.cancel(id); }

Q_SIGNALS:
    void settingsChanged();
    void machineChanged();
    /// It was added, or has moved on.
    void jobChanged(const ks::RerunJobPointer& job);
    void stored();
    void storingFailed(const QString& message);

private:
    void add(std::shared_ptr<RerunJob> job);
    void change(int id, const std::function<void(RerunJob&)>& edit);
    void store(const RerunJob& job);

    RerunWorker worker_{this};
    AttemptBook attempts_{this};
    RerunSettings settings_;
    std::optional<MachineFacts> machine_;
    QDeadlineTimer nextPreparation_;
    int probeId_ = 0; ///< Of the one under way.
    bool wasProbed_ = false;
    int lastAdoptedId_ = 0; ///< These count down, and the worker's up.
    std::vector<std::shared_ptr<RerunJob>> jobs_;
};

} // namespace ks
