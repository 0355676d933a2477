#include "models/documents/batch_job.h"

#include "models/core/strings.h"
#include "models/rerun/model/devices.h"

namespace ks {
namespace {

BatchJob::End endOf(const std::function<void()>& work) {
    try {
        work();
        return {.isComplete = true};
    } catch (const Cancelled&) {
        return {.summary = BatchJob::tr("Cancelled.")};
    } catch (const Error& error) {
        return {.summary = BatchJob::tr("Stopped."), .problems = {error.message()}};
    }
}

} // namespace

BatchJob::BatchJob(QObject* parent) : QObject(parent) {
    connect(&job_, &LatestJob::failed, this,
            [this](const QString& message) { finish({.summary = tr("Stopped."), .problems = {message}}); });
}

void BatchJob::start(AuditPlan plan) {
    title_ = tr("Audit of %1 on %2").arg(excerpt(plan.run->info.title), targetTitle(plan.settings.target));
    plan_ = plan;
    launch([this, plan = std::move(plan)](const BatchControl& control, const Post& post) {
        const auto outcome = std::make_shared<AuditOutcome>();
        End end = endOf([&] {
            runAudit(plan, *outcome, control, [&](const RerunSubject& subject, const StoredRerun& rerun) {
                post([this, subject = std::make_shared<const RerunSubject>(subject), rerun] {
                    Q_EMIT measured(subject, rerun);
                });
            });
        });
        end.summary = (end.summary + u' ' + outcome->summary()).trimmed();
        for (const Remark& obstacle : outcome->obstacles()) {
            end.problems << toQString(obstacle.message).section(u'\n', 0, 0);
        }
        if (!outcome->storeFailure.isEmpty()) {
            end.problems << outcome->storeFailure;
        }
        end.audit = outcome->hasMeasurements() ? outcome : nullptr;
        return end;
    });
}

void BatchJob::start(BaselinePlan plan) {
    title_ = tr("Baseline on %1").arg(targetTitle(plan.settings.target));
    plan_ = plan;
    launch([plan = std::move(plan)](const BatchControl& control, const Post&) {
        BaselineOutcome outcome;
        End end = endOf([&] { measureBaseline(plan, outcome, control); });
        if (!outcome.problems.empty()) {
            end.summary = (end.summary + u' ' + outcome.summary()).trimmed();
        }
        end.problems += outcome.failures();
        end.baselinePath = outcome.hasTimes() ? plan.output : QString();
        return end;
    });
}

void BatchJob::resume(const RerunSettings& settings) {
    std::visit(
        [&]<typename Plan>(Plan plan) {
            const RerunSettings before = std::exchange(plan.settings, settings);
            if constexpr (std::is_same_v<Plan, BaselinePlan>) {
                // It was chosen with the file, not in the panel.
                plan.settings.referenceMode = before.referenceMode;
            }
            start(std::move(plan));
        },
        plan_);
}

void BatchJob::launch(Work work) {
    stop_ = {};
    isPaused_ = std::make_shared<std::atomic<bool>>();
    progress_ = {};
    end_ = {};
    state_ = State::Running;
    job_.start([this, work = std::move(work), stop = stop_,
                isPaused = isPaused_](const LatestJob::Context& context) {
        const std::stop_callback whenClosed(context.stop, [own = stop]() mutable { own.request_stop(); });
        QString shown;
        const auto onProgress = [&](const BatchProgress& progress) {
            const QString state = progress.text() + QString::number(progress.share, 'f', 2);
            if (std::exchange(shown, state) != state) {
                context.post([this, progress] {
                    progress_ = progress;
                    Q_EMIT changed();
                });
            }
        };
        return [this, end = work({stop.get_token(), isPaused, onProgress}, context.post)] { finish(end); };
    });
    Q_EMIT changed();
}

void BatchJob::setPaused(bool isPaused) {
    *isPaused_ = isPaused;
    Q_EMIT changed();
}

void BatchJob::cancel() {
    if (state_ == State::Running) {
        stop_.request_stop();
        state_ = State::Cancelling;
        Q_EMIT changed();
    }
}

void BatchJob::dismiss() {
    if (state_ == State::Ended) {
        state_ = State::None;
        plan_ = {};
        end_ = {};
        Q_EMIT changed();
    }
}

void BatchJob::finish(End end) {
    end_ = std::move(end);
    state_ = State::Ended;
    Q_EMIT changed();
    Q_EMIT ended();
}

} // namespace ks
