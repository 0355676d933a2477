#include "app/window/batch_desk.h"

#include "models/documents/rerun_queue.h"
#include "models/documents/workspace.h"
#include "models/logs/output_file.h"
#include "models/rerun/batch/audit_import.h"
#include "models/rerun/batch/audit_log.h"
#include "views/common/dialogs.h"
#include "views/common/widgets.h"
#include "views/export/exporter.h"
#include "views/rerun/batch_dialogs.h"
#include "views/rerun/rerun_dialogs.h"

#include <QAction>

namespace ks {
namespace {

QString measuredName(const AnnotatedRun& run) {
    return QFileInfo(run.info.title).completeBaseName() + "-measured";
}

} // namespace

BatchDesk::BatchDesk(QWidget* window, Workspace* workspace, Exporter* exporter, RerunQueue* queue,
                     QObject* parent)
    : QObject(parent), window_(window), workspace_(workspace), exporter_(exporter), queue_(queue) {
    createActions();
    connect(&job_, &BatchJob::changed, this, &BatchDesk::enableActions);
    connect(workspace, &Workspace::runsChanged, this, &BatchDesk::enableActions);
    connect(&job_, &BatchJob::measured, queue, &RerunQueue::adopt);
    connect(&job_, &BatchJob::ended, this, [this] {
        if (job_.end().isComplete && job_.end().audit) {
            compare();
        } else if (!job_.end().baselinePath.isEmpty()) {
            Q_EMIT baselineMeasured(job_.end().baselinePath);
        }
    });
    connect(&comparing_, &LatestJob::failed, this,
            [this](const QString& message) { showError(window_, tr("Not Compared"), message); });
    connect(&importing_, &LatestJob::failed, this,
            [this](const QString& message) { showError(window_, tr("Not Imported"), message); });
    for (const LatestJob* job : {&readingRules_, &storingRules_}) {
        connect(job, &LatestJob::failed, this,
                [this](const QString& message) { showError(window_, tr("Rules of Re-runs"), message); });
    }
    enableActions();
}

void BatchDesk::createActions() {
    const auto steering = [this](const char* name, const QString& text, const QString& onButton,
                                 const QKeySequence& key, const std::function<void()>& onTriggered) {
        QAction* action = makeAction(window_, name, text, key, onTriggered);
        action->setIconText(onButton);
        return action;
    };
    audit_ = makeAction(window_, "auditRun", tr("&Audit Run…"), Qt::CTRL | Qt::SHIFT | Qt::Key_R,
                        [this] { startAudit(); });
    rules_ = makeAction(window_, "editRules", tr("Rules of Re-run&s…"), {}, [this] { editRules(); }, "rules");
    baseline_ =
        makeAction(window_, "measureBaseline", tr("Measure Baselin&e…"), {}, [this] { startBaseline(); });
    import_ = makeAction(window_, "importAudit", tr("Import &Audit…"), {}, [this] { importLog(); });
    // Only one of the two is ever enabled.
    const QKeySequence toggle = Qt::CTRL | Qt::SHIFT | Qt::Key_P;
    pause_ = steering("pauseBatch", tr("&Pause"), tr("Pause"), toggle, [this] { job_.setPaused(true); });
    resume_ = steering("resumeBatch", tr("&Resume"), tr("Resume"), toggle,
                       [this] { job_.isBusy() ? job_.setPaused(false) : job_.resume(queue_->settings()); });
    cancel_ = steering("cancelBatch", tr("&Cancel"), tr("Cancel"), Qt::CTRL | Qt::SHIFT | Qt::Key_Delete,
                       [this] { job_.cancel(); });
    compare_ =
        steering("compareAudit", tr("Compare with the &Log"), tr("Compare"), {}, [this] { compare(); });
    export_ = steering("exportAudit", tr("&Export Audit…"), tr("Export…"), {}, [this] { exportLog(); });
    useBaseline_ = steering("useBaseline", tr("&Use Baseline for This Run"), tr("Use for This Run"), {},
                            [this] { useBaseline(); });
}

void BatchDesk::setRun(RunDocument* run) {
    run_ = run;
    enableActions();
}

void BatchDesk::enableActions() {
    const AnnotatedRunPointer run = run_ ? run_->run() : nullptr;
    const BatchJob::End& end = job_.end();
    const bool isRunning = job_.state() == BatchJob::State::Running;
    const bool hasEnded = job_.state() == BatchJob::State::Ended;
    rules_->setEnabled(run != nullptr);
    audit_->setEnabled(run && !job_.isBusy());
    baseline_->setEnabled(!job_.isBusy());
    pause_->setEnabled(isRunning && !job_.isPaused());
    resume_->setEnabled((isRunning && job_.isPaused()) || (hasEnded && !end.isComplete));
    cancel_->setEnabled(isRunning);
    compare_->setEnabled(end.audit != nullptr);
    export_->setEnabled(end.audit != nullptr);
    useBaseline_->setEnabled(!end.baselinePath.isEmpty() && run && run->info.takesBaseline &&
                             run->info.baselinePath != end.baselinePath);
}

void BatchDesk::editRules() {
    const AnnotatedRunPointer run = run_->run();
    const auto store = [this, run](const std::optional<RunRules>& rules) {
        storingRules_.startWhenFree([this, run, rules](const LatestJob::Context&) {
            RunRules::store(run->info, rules);
            return [this] {
                Q_EMIT workspace_->rerunStored();
                Q_EMIT rulesChanged();
            };
        });
    };
    readingRules_.start([this, run, store](const LatestJob::Context&) {
        return [this, run, store, now = RunRules::of(run->info)] {
            askForRules(window_, run->info.title, now, RunRules::ofLog(run->info), store);
        };
    });
}

void BatchDesk::startAudit() {
    if (run_->state() == RunDocument::State::Loading) {
        exporter_->report(tr("The run is still being read. Audit it when that is done."));
        return;
    }
    // An audit checks what the log claims.
    askForAudit(window_, withNumbers(run_->filteredRun(), Numbers::Claimed),
                {.tasksFolder = workspace_->tasksFolder(), .settings = queue_->settings()},
                [this, options = run_->options()](AuditPlan plan) {
                    const QString path = plan.run->info.path;
                    optionsOfAudit_ = options;
                    job_.start(std::move(plan));
                    Q_EMIT started();
                    Q_EMIT trusted(path);
                });
}

void BatchDesk::startBaseline() {
    const AnnotatedRunPointer run = run_ ? run_->run() : nullptr;
    askForBaseline(window_,
                   {.tasksFolder = workspace_->tasksFolder(),
                    .level = run ? run->info.assumedLevel : kNone,
                    .inputs = workspace_->inputs(),
                    .settings = queue_->settings()},
                   [this](BaselinePlan plan) {
                       job_.start(std::move(plan));
                       Q_EMIT started();
                   });
}

void BatchDesk::compare() {
    if (!scratch_ || !scratch_->isValid()) {
        scratch_ = std::make_shared<QTemporaryDir>();
    }
    const QString name = QStringLiteral("measured-%1.jsonl").arg(++comparisons_);
    comparing_.start([this, name, scratch = scratch_, outcome = job_.end().audit,
                      options = optionsOfAudit_](const LatestJob::Context& context) {
        if (!scratch->isValid()) {
            throw Error(tr("Cannot make a temporary folder: %1").arg(scratch->errorString()));
        }
        const QString path = scratch->filePath(name);
        writeOutput(path, auditLog(*outcome, context.stop, {}, AuditClock::OfLog), {}, context.stop);
        return [this, path, options, run = outcome->run, cut = cutToMeasured(*outcome)] {
            const auto all = [](const Run& whole) { return std::make_shared<const Run>(whole); };
            Q_EMIT comparisonMade(new RunDocument(run->info.path, options, {}, {run->info.title, cut}),
                                  new RunDocument(path, {}, {}, {measuredName(*run), all}));
        };
    });
}

void BatchDesk::exportLog() {
    const auto outcome = job_.end().audit;
    exporter_->save(measuredName(*outcome->run), "jsonl",
                    [outcome](const std::stop_token& stop, const Exporter::Progress& onProgress) {
                        return auditLog(*outcome, stop, onProgress);
                    });
}

void BatchDesk::importLog() {
    askForPath(window_, PathKind::File, tr("Import Audit"), QDir::homePath(), [this](const QString& path) {
        exporter_->report(tr("Importing…"));
        importing_.startWhenFree([this, path](const LatestJob::Context& context) {
            return [this, import = importAudit(path, context.stop)] {
                exporter_->report(import.sentence());
                Q_EMIT workspace_->rerunStored();
            };
        });
    });
}

void BatchDesk::useBaseline() {
    LoadOptions options = run_->options();
    options.baselinePath = job_.end().baselinePath;
    run_->reload(options);
}

} // namespace ks
