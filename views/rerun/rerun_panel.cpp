#include "views/rerun/rerun_panel.h"

#include "models/core/error.h"
#include "models/documents/workspace.h"
#include "models/rerun/model/marks.h"
#include "models/rerun/model/words.h"
#include "views/common/icons.h"
#include "views/common/layout_memory.h"
#include "views/common/notice.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"
#include "views/rerun/device_box.h"
#include "views/rerun/job_pages.h"
#include "views/rerun/profile_starter.h"
#include "views/rerun/queue_list.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QProgressBar>
#include <QPushButton>
#include <QSplitter>
#include <QToolButton>

#include <algorithm>

namespace ks {
namespace {

constexpr int kProgressSteps = 100;

bool hasSameSources(const RerunSubject& a, const RerunSubject& b) {
    return a.kernel == b.kernel && a.reference == b.reference;
}

struct Stored {
    std::optional<StoredRerun> counting;
    Attempts attempts;
};

/// A broken store must not stop a re-run. The run's own search of it reports the cause.
Stored findAnyway(RerunSubject& subject) {
    try {
        return {findCountingRerun(subject), storedAttempts(subject.kernelHash, *subject.claim.task)};
    } catch (const Error&) {
        return {};
    }
}

RerunJobPointer finishedJob(const SubjectPointer& subject, const Attempt& attempt, int number) {
    RerunJob job{.subject = subject,
                 .request = subject->request({}),
                 .attempt = number,
                 .phase = Phase::Done,
                 .result = attempt.result,
                 .measuredAt = attempt.measuredAt};
    job.request.kernel = attempt.code;
    return std::make_shared<const RerunJob>(std::move(job));
}

} // namespace

RerunPanel::RerunPanel(RerunQueue* queue, Workspace* workspace, Exporter* exporter, const Actions& actions)
    : queue_(queue),
      workspace_(workspace),
      actions_(actions),
      list_(new QueueList(queue)),
      title_(new ElidedLabel),
      phase_(new ElidedLabel("muted")),
      rules_(paragraph("muted")),
      progress_(new QProgressBar),
      revert_(new QPushButton(tr("Revert Edits"))),
      cancel_(new QPushButton(tr("Cancel"))),
      start_(new QPushButton),
      obstacle_(new Notice(Notice::Look::Warning)),
      storeFailure_(new Notice(Notice::Look::Warning)),
      pages_(new JobPages(&queue->attempts(), exporter)),
      addTarget_(new QPushButton(tr("Add an SSH Target…"))),
      side_(new QWidget),
      expand_(makeAction(this, "expandReruns", tr("Details"), {},
                         [this] {
                             foldsByItself_ = false;
                             setExpanded(!isExpanded());
                         })),
      profiles_(new ProfileStarter(queue, &consent_, this)) {
    constexpr int kListDigits = 36;
    obstacle_->setObjectName("rerunObstacle");
    storeFailure_->setObjectName("storeFailure");
    addTarget_->setObjectName("addSshTarget");
    obstacle_->layout()->addWidget(addTarget_);
    connect(addTarget_, &QPushButton::clicked, actions.targets, &QAction::trigger);
    QBoxLayout* leftLayout = column(side_);
    leftLayout->addWidget(new DeviceBox(queue, actions.targets, actions.settings));
    leftLayout->addWidget(createRulesRow());
    leftLayout->addWidget(list_, 1);
    auto* right = new QWidget;
    QBoxLayout* rightLayout = column(right);
    rightLayout->addWidget(createHeader());
    rightLayout->addWidget(obstacle_);
    rightLayout->addWidget(storeFailure_);
    rightLayout->addWidget(pages_, 1);
    QSplitter* splitter = listBesidePages(side_, right, kListDigits);
    rememberSizes(splitter, "rerun");
    column(this)->addWidget(splitter);
    setExpanded(false);

    connect(queue, &RerunQueue::jobChanged, this, &RerunPanel::followJob);
    connect(queue, &RerunQueue::machineChanged, this, &RerunPanel::refresh);
    connect(queue, &RerunQueue::settingsChanged, this, &RerunPanel::refresh);
    connect(workspace, &Workspace::tasksFolderChanged, this, &RerunPanel::fetch);
    connect(workspace, &Workspace::rerunStored, this, [this] {
        // An import may have brought this turn's result, or the job of another of its workloads.
        if (subject_ && (!job_ || (job_ == storedJob_ && !subject_->workloads.empty()))) {
            fetch();
        }
    });
    connect(pages_, &JobPages::codeChanged, this, &RerunPanel::followCode);
    connect(pages_, &JobPages::edited, this, [this] { queue_->prepare(*subject_); });
    connect(profiles_, &ProfileStarter::submitted, this, &RerunPanel::followCode);
    connect(profiles_, &ProfileStarter::failed, obstacle_,
            [this](const QString& message) { obstacle_->setMessage(message); });
    connect(obstacle_, &Notice::buttonClicked, this, &RerunPanel::remedy);
    connect(list_, &QueueList::jobChosen, this, [this](const RerunJobPointer& job) {
        reading_.cancel();
        startsWhenRead_ = false;
        if (subject_ && job->subject->runPath != subject_->runPath) {
            files_.reset();
        }
        showSubject(job->subject, job);
    });
    connect(&reading_, &LatestJob::failed, this, [this](const QString& message) {
        startsWhenRead_ = false;
        readFailure_ = message;
        showSubject(nullptr);
    });
    showSubject(nullptr);
}

QWidget* RerunPanel::createHeader() {
    constexpr int kProgressDigits = 16;
    title_->setObjectName("rerunTitle");
    setScaledFont(title_, 1.1, QFont::DemiBold);
    phase_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    progress_->setTextVisible(false);
    progress_->setFixedWidth(kProgressDigits * fontMetrics().horizontalAdvance(u'0'));
    revert_->setObjectName("revertEdits");
    revert_->setToolTip(tr("Go back to the logged kernel. Your edits stay in the list of attempts."));
    cancel_->setObjectName("cancelRerunButton");
    cancel_->setToolTip(actions_.cancel->toolTip());
    start_->setObjectName("rerunButton");
    start_->setProperty("primary", true);
    connect(revert_, &QPushButton::clicked, this, [this] { pages_->showCode(subject_->kernel); });
    connect(cancel_, &QPushButton::clicked, this, &RerunPanel::cancel);
    connect(start_, &QPushButton::clicked, this, &RerunPanel::rerun);
    start_->setToolTip(actions_.rerun->toolTip());
    auto* audit = new QPushButton(tr("Audit Run…"));
    audit->setObjectName("auditButton");
    audit->setToolTip(actions_.audit->toolTip());
    audit->setEnabled(actions_.audit->isEnabled());
    connect(actions_.audit, &QAction::enabledChanged, audit, &QWidget::setEnabled);
    connect(audit, &QPushButton::clicked, actions_.audit, &QAction::trigger);

    QToolButton* expand = toolButton(expand_);
    expand->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);

    auto* header = new QWidget;
    QBoxLayout* layout = row(header, {12, 3, 6, 3}, 8);
    layout->addWidget(title_);
    layout->addWidget(pages_->attemptBox());
    layout->addWidget(phase_, 1);
    for (QWidget* part : std::initializer_list<QWidget*>{progress_, cancel_, revert_, audit, start_, expand,
                                                         toolButton(actions_.close)}) {
        layout->addWidget(part);
    }
    return header;
}

QWidget* RerunPanel::createRulesRow() {
    rules_->setObjectName("rerunRules");
    auto* bar = new QWidget;
    setRole(bar, "bar");
    QBoxLayout* layout = row(bar, {10, 4, 6, 4}, 4);
    layout->addWidget(rules_, 1);
    layout->addWidget(toolButton(actions_.rules), 0, Qt::AlignTop);
    return bar;
}

bool RerunPanel::isExpanded() const {
    return !pages_->isHidden();
}

void RerunPanel::setExpanded(bool isExpanded) {
    const bool changes = isExpanded != this->isExpanded();
    side_->setVisible(isExpanded);
    pages_->setVisible(isExpanded);
    setFocusProxy(isExpanded ? static_cast<QWidget*>(pages_) : start_);
    expand_->setToolTip(isExpanded ? tr("Fold the panel to one line.")
                                   : tr("Show the device, the editor and the output."));
    expand_->setIcon(themedIcon(isExpanded ? "chevron-down" : "chevron-up"));
    fitHeight();
    if (changes) {
        Q_EMIT expandedChanged();
    }
}

/// Folded, it is as high as its words need at its width, which a splitter does not ask by itself.
void RerunPanel::fitHeight() {
    const QWidget* content = pages_->parentWidget();
    const int needed =
        content->hasHeightForWidth() ? content->heightForWidth(width()) : content->sizeHint().height();
    setMinimumHeight(isExpanded() ? 0 : needed);
    setMaximumHeight(isExpanded() ? QWIDGETSIZE_MAX : needed);
}

void RerunPanel::resizeEvent(QResizeEvent* /*event*/) {
    fitHeight();
}

void RerunPanel::showTurn(const TurnChoice& choice) {
    if (choice == choice_) {
        return;
    }
    choice_ = choice;
    files_.reset();
    episode_ = choice.episode != nullptr ? std::make_shared<const Episode>(*choice.episode) : nullptr;
    startsWhenRead_ = false;
    fetch();
}

void RerunPanel::rerunFiles(const KernelFiles& files) {
    files_ = files;
    startsWhenRead_ = true;
    fetch();
}

void RerunPanel::fetch() {
    readFailure_.clear();
    if (!episode_ && !files_) {
        reading_.cancel();
        showSubject(nullptr);
        return;
    }
    reading_.start([this, run = choice_.run, episode = episode_, turn = choice_.turn, files = files_,
                    folder = workspace_->tasksFolder()](const LatestJob::Context&) {
        const TurnChoice choice{run, episode.get(), turn};
        RerunSubject read = files ? RerunSubject::of(*files)
                                  : RerunSubject::of(choice, folder, RunRules::ofAnyway(run->info));
        read.addAllWorkloads(choice);
        const Stored stored = findAnyway(read);
        return [this, subject = std::make_shared<const RerunSubject>(std::move(read)), stored] {
            queue_->attempts().adopt(*subject, stored.attempts);
            const std::optional<StoredRerun>& counting = stored.counting;
            storedJob_ =
                counting
                    ? finishedJob(subject, {{}, subject->kernel, counting->result, counting->measuredAt}, 0)
                    : nullptr;
            showSubject(subject);
            if (std::exchange(startsWhenRead_, false)) {
                start();
            } else if (foldsByItself_ && job_ && job_->isDone()) {
                setExpanded(true);
            }
        };
    });
}

void RerunPanel::showSubject(SubjectPointer subject, RerunJobPointer job) {
    subject_ = std::move(subject);
    pages_->showSubject(subject_);
    if (job) {
        pages_->showCode(job->request.kernel);
    }
    job_ = job ? std::move(job) : jobOfCode();
    list_->selectJob(job_.get());
    refresh();
}

RerunJobPointer RerunPanel::jobOfCode() const {
    if (!subject_) {
        return nullptr;
    }
    const std::string code = pages_->code();
    RerunJobPointer latest;
    if (const int number = queue_->attempts().numberOf(*subject_, code); number > 0) {
        const Attempt& attempt = queue_->attempts().of(*subject_).at(static_cast<std::size_t>(number - 1));
        latest = attempt.result ? finishedJob(subject_, attempt, number) : nullptr;
    } else if (storedJob_ && hasSameSources(*storedJob_->subject, *subject_)) {
        latest = storedJob_;
    }
    for (const RerunJobPointer& job : queue_->jobs()) {
        if (job->subject->name == subject_->name && job->subject->runPath == subject_->runPath &&
            hasSameSources(*job->subject, *subject_) && job->request.kernel == code &&
            ((job->result && job->subject->claim.rules == subject_->claim.rules) || !job->isDone())) {
            latest = job;
        }
    }
    return latest;
}

void RerunPanel::followCode() {
    // While the user types, the output of the last job stays there to be read.
    if (RerunJobPointer job = jobOfCode()) {
        job_ = std::move(job);
        list_->selectJob(job_.get());
    }
    refresh();
}

void RerunPanel::rerun() {
    if (files_) {
        fetch();
    }
    startsWhenRead_ = reading_.isBusy();
    if (!startsWhenRead_) {
        start();
    }
}

void RerunPanel::start() {
    if (!start_->isEnabled()) {
        return;
    }
    consent_.whenTrusted(*subject_,
                         [this, subject = subject_, code = pages_->code()] { submit(subject, code); });
}

void RerunPanel::profile(const std::vector<ProfiledTurn>& turns) {
    // The profile has the room.
    foldsByItself_ = false;
    profiles_->start(turns, workspace_->tasksFolder());
}

void RerunPanel::submit(const SubjectPointer& subject, const std::string& code) {
    // A second press of the key means no second wait.
    if (!job_ || job_->isDone() || job_->request.kernel != code) {
        RerunSubject next = *subject;
        // The store was read before the result on show arrived.
        if (job_ && job_->result && !job_->isEdited() &&
            (!next.claim.counting || next.claim.ranksAbove(*job_->ownResult(), *next.claim.counting))) {
            next.claim.counting = job_->ownResult();
        }
        const auto shared = std::make_shared<const RerunSubject>(std::move(next));
        showSubject(shared, queue_->submit(shared, code));
    }
    pages_->setCurrentIndex(JobPages::OutputTab);
    // The diff has the room until there is a result, unless the user has asked for the panel.
    if (foldsByItself_ && !pages_->isEdited()) {
        setExpanded(false);
    }
}

RerunJobPointer RerunPanel::jobToCancel() const {
    if (job_ && !job_->isDone()) {
        return job_;
    }
    const std::vector<RerunJobPointer> jobs = queue_->jobs();
    const auto open = std::ranges::find(jobs, false, &RerunJob::isDone);
    return open == jobs.end() ? nullptr : *open;
}

void RerunPanel::cancel() {
    if (const RerunJobPointer job = jobToCancel()) {
        queue_->cancel(job->id);
    }
}

void RerunPanel::followJob(const RerunJobPointer& job) {
    const bool isFromAudit = job->id < 0;
    if (isFromAudit && subject_ && subject_->workloads.empty() && hasSameSources(*job->subject, *subject_) &&
        (!job_ || job_->isDone())) {
        storedJob_ = job;
        followCode();
    }
    refresh();
    const bool hasNewProvisional = job == job_ && job->provisional && job->provisional != provisional_;
    provisional_ = hasNewProvisional ? job->provisional : provisional_;
    const bool isNews = hasNewProvisional || (job == job_ && job->isDone());
    // Only from the page that it opened itself, and never away from the user's typing.
    if (isNews && !job->request.settings.readsCounters && pages_->currentIndex() == JobPages::OutputTab) {
        setExpanded(isExpanded() || job->latestResult());
        pages_->setCurrentIndex(JobPages::ResultTab);
        pages_->goToError();
    }
}

void RerunPanel::refresh() {
    const bool isRunning = job_ && !job_->isDone();
    title_->setFullText(subject_ ? subject_->name.text() : tr("Re-run"));
    phase_->setFullText(isRunning ? phaseText(job_->phase, job_->detail) : QString());
    if (subject_ && !isRunning) {
        phase_->setFullText(subject_->runTitle);
    }
    const std::optional<RunRules> rules = subject_ ? subject_->claim.rules : std::nullopt;
    rules_->parentWidget()->setVisible(rules.has_value());
    if (rules) {
        rules_->setText(
            (rules->isSetByUser ? tr("Your rules: %1") : tr("The log's rules: %1")).arg(rules->text()));
    }
    progress_->setVisible(isRunning);
    if (isRunning) {
        progress_->setMaximum(isKnown(job_->share) ? kProgressSteps : 0);
        progress_->setValue(isKnown(job_->share) ? static_cast<int>(job_->share * kProgressSteps) : 0);
    }
    cancel_->setVisible(isRunning);
    actions_.cancel->setEnabled(jobToCancel() != nullptr);
    revert_->setVisible(pages_->isEdited() && !isRunning);

    const QString lack = queue_->obstacle();
    const QString own = subject_ ? subject_->obstacle : readFailure_;
    QString remedy = lack.isEmpty() ? QString() : tr("Look Again");
    if (subject_ && subject_->wantsTasksFolder) {
        remedy = tr("Choose Tasks Folder…");
    }
    const bool offersTarget = !lack.isEmpty() && queue_->settings().target.kind == Target::Kind::Local;
    const QString offer =
        offersTarget ? u' ' + tr("You can also re-run on any GPU that ssh reaches.") : QString();
    obstacle_->setMessage((own + u'\n' + lack + offer).trimmed(), remedy);
    addTarget_->setVisible(offersTarget);
    // Leave to execute was asked for before the machine was known.
    if (!lack.isEmpty()) {
        consent_.withdrawQuestion();
    }
    start_->setText(pages_->isEdited() ? tr("Re-run Edited Copy") : tr("Re-run"));
    start_->setEnabled(subject_ && own.isEmpty() && lack.isEmpty());
    const QString notRun =
        pages_->isEdited() ? tr("This attempt has not been re-run.") : tr("This turn has not been re-run.");
    pages_->showJob(job_, subject_ ? notRun : tr("Select a turn to re-run it."));
    fitHeight();
}

void RerunPanel::remedy() {
    if (subject_ && subject_->wantsTasksFolder) {
        Q_EMIT tasksFolderRequested();
    } else {
        queue_->probe();
    }
}

void RerunPanel::showStoreFailure(const QString& message) {
    storeFailure_->setMessage(message);
    fitHeight();
}

} // namespace ks
