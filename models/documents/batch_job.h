#pragma once

#include "models/documents/latest_job.h"
#include "models/rerun/batch/audit_run.h"
#include "models/rerun/batch/baseline_run.h"

#include <variant>

namespace ks {

/// The window's audit or baseline, of which there is one at a time.
class BatchJob : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t { None, Running, Cancelling, Ended };

    explicit BatchJob(QObject* parent = nullptr);

    void start(AuditPlan plan);
    void start(BaselinePlan plan);
    /// Goes on after a cancel or a failure, whose remedy may be another target or device.
    void resume(const RerunSettings& settings);
    void setPaused(bool isPaused);
    void cancel();
    void dismiss();

    State state() const { return state_; }
    bool isBusy() const { return state_ == State::Running || state_ == State::Cancelling; }
    bool isPaused() const { return *isPaused_; }
    const QString& title() const { return title_; }
    const BatchProgress& progress() const { return progress_; }

    /// How it ended.
    struct End {
        QString summary;
        QStringList problems;
        bool isComplete = false;
        std::shared_ptr<const AuditOutcome> audit; ///< Null unless it measured a turn.
        QString baselinePath;                      ///< Empty unless that file has times.
    };
    const End& end() const { return end_; }

Q_SIGNALS:
    void changed();
    void measured(const ks::SubjectPointer& subject, const ks::StoredRerun& rerun);
    void ended();

private:
    using Post = std::function<void(LatestJob::Callback)>;
    /// Runs in the worker.
    using Work = std::function<End(const BatchControl&, const Post&)>;

    void launch(Work work);
    void finish(End end);

    std::variant<AuditPlan, BaselinePlan> plan_;
    State state_ = State::None;
    QString title_;
    BatchProgress progress_;
    End end_;
    std::shared_ptr<std::atomic<bool>> isPaused_ = std::make_shared<std::atomic<bool>>();
    /// The user's cancel is not the job's, since the work still has an outcome to deliver.
    std::stop_source stop_;
    LatestJob job_{this};
};

} // namespace ks
