#include "views/rerun/job_pages.h"

#include "models/core/strings.h"
#include "models/rerun/model/words.h"
#include "models/rerun/pages/rerun_dashboard.h"
#include "models/rerun/pages/workloads_dashboard.h"
#include "views/code/code_view.h"
#include "views/code/diff_tools.h"
#include "views/code/draft_view.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"
#include "views/dashboard/dashboard_view.h"
#include "views/export/exporter.h"

#include <QAction>
#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTabBar>
#include <QToolButton>

namespace ks {

JobPages::JobPages(AttemptBook* attempts, Exporter* exporter)
    : attempts_(attempts),
      exporter_(exporter),
      shown_(new QComboBox),
      against_(new QComboBox),
      result_(new DashboardView(exporter)),
      workloads_(new DashboardView(exporter)),
      output_(new QPlainTextEdit),
      draft_(new DraftView),
      changes_(new CodeView(CodeView::Use::Code)),
      tools_(new DiffTools(changes_)) {
    setObjectName("rerunPages");
    tabBar()->setAccessibleName(tr("Pages"));
    result_->setObjectName("rerunResult");
    workloads_->setObjectName("rerunWorkloads");
    changes_->setObjectName("rerunChanges");
    output_->setObjectName("rerunOutput");
    output_->setReadOnly(true);
    output_->setUndoRedoEnabled(false);
    output_->setFrameShape(QFrame::NoFrame);
    output_->setLineWrapMode(QPlainTextEdit::NoWrap);
    output_->setAccessibleName(tr("Output"));
    const auto followTheme = [this] { output_->setFont(Theme::instance().codeFont()); };
    followTheme();
    connect(&Theme::instance(), &Theme::changed, this, followTheme);
    addTab(result_, tr("Result"));
    addTab(output_, tr("Output"));
    addTab(draft_, tr("Code"));
    addTab(changes_, tr("Changes"));
    addTab(workloads_, tr("Workloads"));
    setCornerWidget(createTools());
    // Their keys belong to the diff of the tab above.
    for (QAction* action : tools_->viewActions()) {
        action->setShortcut({});
        action->setToolTip({});
    }

    connect(draft_, &DraftView::edited, this, [this] {
        attempts_->edit(subject_, code());
        Q_EMIT edited();
        Q_EMIT codeChanged();
    });
    connect(shown_, &QComboBox::activated, this, [this](int number) { showCode(codeAt(number)); });
    connect(against_, &QComboBox::activated, this, &JobPages::showChanges);
    connect(this, &JobPages::codeChanged, this, &JobPages::listAttempts);
    connect(this, &JobPages::codeChanged, this, &JobPages::showChanges);
    connect(this, &QTabWidget::currentChanged, this, &JobPages::showChanges);
}

QWidget* JobPages::createTools() {
    constexpr int kBoxLetters = 22;
    shown_->setObjectName("attempt");
    shown_->setAccessibleName(tr("Attempt on show"));
    against_->setObjectName("againstAttempt");
    against_->setAccessibleName(tr("Compare with"));
    for (QComboBox* box : {shown_, against_}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(kBoxLetters);
    }
    codeActions_ = {
        makeAction(
            this, "copyAttempt", tr("Copy Code"), Qt::CTRL | Qt::SHIFT | Qt::Key_C,
            [this] { QGuiApplication::clipboard()->setText(toQString(code())); }, "copy"),
        makeAction(this, "saveAttempt", tr("Save Code As…"), QKeySequence::Save, [this] { save(); }, "save")};

    auto* corner = new QWidget;
    codeTools_ = new QWidget;
    changeTools_ = new QWidget;
    QBoxLayout* layout = row(corner, {0, 0, 6, 0}, 2);
    layout->addWidget(changeTools_);
    layout->addWidget(codeTools_);
    layout = row(changeTools_, {}, 6);
    layout->addWidget(plainLabel(tr("Compare with"), "muted"));
    layout->addWidget(against_);
    layout->addWidget(tools_);
    layout = row(codeTools_, {}, 2);
    for (QAction* action : std::as_const(codeActions_)) {
        // The window has the same keys for the logged turn, so eventFilter() takes them while the focus is
        // here.
        action->setShortcutContext(Qt::WidgetShortcut);
        layout->addWidget(toolButton(action));
    }
    installEventFilter(this);
    draft_->focusProxy()->installEventFilter(this);
    return corner;
}

bool JobPages::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress) {
        for (QAction* action : std::as_const(codeActions_)) {
            if (subject_ &&
                action->shortcut() == QKeySequence(static_cast<QKeyEvent*>(event)->keyCombination())) {
                if (event->type() == QEvent::KeyPress) {
                    action->trigger();
                }
                event->accept();
                return true;
            }
        }
    }
    return false;
}

void JobPages::save() {
    const int number = attempts_->numberOf(*subject_, code());
    exporter_->save(number == 0 ? subject_->name.text()
                                : tr("%1, attempt %2").arg(subject_->name.text(), QString::number(number)),
                    "py", [code = code()](const std::stop_token&, const Exporter::Progress&) {
                        return QByteArray::fromStdString(withFinalNewline(code));
                    });
}

void JobPages::showSubject(SubjectPointer subject) {
    if (subject_ && subject && subject_->kernel == subject->kernel &&
        AttemptBook::keyOf(*subject_) == AttemptBook::keyOf(*subject)) {
        subject_ = std::move(subject);
        listAttempts();
        return;
    }
    attempts_->close();
    if (subject_) {
        lastShown_[AttemptBook::keyOf(*subject_)] = isEdited() ? code() : std::string();
    }
    subject_ = std::move(subject);
    std::string shown;
    if (subject_) {
        // Edits that were never run are work in progress, and come back even after a restart.
        const Attempts& attempts = attempts_->of(*subject_);
        shown = lastShown_
                    .try_emplace(AttemptBook::keyOf(*subject_),
                                 attempts.empty() || attempts.back().result ? "" : attempts.back().code)
                    .first->second;
        shown = shown.empty() ? subject_->kernel : shown;
    }
    draft_->setCode(shown);
    draft_->setEnabled(subject_ != nullptr);
    against_->clear();
    Q_EMIT codeChanged();
}

void JobPages::showCode(const std::string& code) {
    attempts_->close();
    if (code != this->code()) {
        draft_->replaceCode(code);
        Q_EMIT codeChanged();
        markError();
    }
}

const std::string& JobPages::codeAt(int number) const {
    return number <= 0 ? subject_->kernel
                       : attempts_->of(*subject_).at(static_cast<std::size_t>(number - 1)).code;
}

void JobPages::listAttempts() {
    QStringList titles{tr("Logged turn")};
    const Attempts none;
    for (const Attempt& attempt : subject_ ? attempts_->of(*subject_) : none) {
        titles << tr("Attempt %1 · %2")
                      .arg(QString::number(titles.size()),
                           attempt.result ? subject_->claim.markOf(*attempt.result, attempt.measuredAt).text()
                                          : tr("no result"));
    }
    // In place, so that a list that is open stays so.
    for (QComboBox* box : {shown_, against_}) {
        while (box->count() > titles.size()) {
            box->removeItem(box->count() - 1);
        }
        for (int index = 0; index < titles.size(); ++index) {
            index < box->count() ? box->setItemText(index, titles[index]) : box->addItem(titles[index]);
        }
    }
    shown_->setCurrentIndex(subject_ ? attempts_->numberOf(*subject_, code()) : 0);
    shown_->setVisible(titles.size() > 1);
}

void JobPages::showJob(RerunJobPointer job, const QString& otherwise) {
    const bool isNewJob = std::exchange(job_, std::move(job)) != job_;
    showOutput(isNewJob);
    const bool isOfCode = job_ && job_->request.kernel == code();
    const RerunResultPointer result = isOfCode ? job_->ownResult() : nullptr;
    showWorkloads(isOfCode ? job_->latestResult() : nullptr);
    const bool isNewResult = std::exchange(shownResult_, result) != result;
    if (isNewResult) {
        listAttempts();
        showChanges();
    }
    // An error stays at its line while the user mends it.
    if (isNewJob || (isNewResult && (result || isOfCode))) {
        markError();
    } else if (result) {
        return;
    }
    if (result) {
        result_->setDashboard(makeDashboard([subject = job_->judged(), result, time = job_->measuredAt,
                                             isFinal = job_->isDone()](const std::stop_token&) {
            return isFinal ? rerunDashboard(subject, *result, time) : provisionalDashboard(subject, *result);
        }));
        return;
    }
    Dashboard dashboard{.gap = otherwise};
    if (isOfCode) {
        dashboard.gap =
            job_->isDone() ? tr("This re-run was cancelled.") : phaseText(job_->phase, job_->detail);
    }
    result_->setDashboard(std::make_shared<const Dashboard>(std::move(dashboard)));
}

void JobPages::showWorkloads(const RerunResultPointer& result) {
    const bool hasAny = subject_ && hasWorkloads(*subject_, result);
    setTabVisible(WorkloadsTab, hasAny);
    if (const std::pair shown(subject_, result); std::exchange(shownWorkloads_, shown) != shown && hasAny) {
        workloads_->setDashboard(
            makeDashboard([subject = result ? job_->judged() : *subject_, result](const std::stop_token&) {
                return workloadsDashboard(subject, result);
            }));
    }
}

void JobPages::showOutput(bool isNewJob) {
    if (isNewJob) {
        output_->clear();
        shownOutput_ = 0;
    }
    output_->setPlaceholderText(job_ && job_->id == 0
                                    ? tr("Output is not stored with a result.")
                                    : tr("What the compilers and the kernel print appears here."));
    if (!job_ || job_->output.size() == shownOutput_) {
        return;
    }
    QScrollBar* bar = output_->verticalScrollBar();
    const bool followsEnd = bar->value() == bar->maximum();
    QTextCursor end(output_->document());
    end.movePosition(QTextCursor::End);
    end.insertText(withBidiShown(job_->output.mid(std::exchange(shownOutput_, job_->output.size()))));
    if (followsEnd) {
        bar->setValue(bar->maximum());
    }
}

bool JobPages::markError() {
    Remark blamed;
    if (shownResult_ && trimmed(job_->request.kernel) == trimmed(code())) {
        const auto finding = std::ranges::find_if(shownResult_->findings, &Remark::line);
        blamed = finding != shownResult_->findings.end()
                     ? *finding
                     : Remark{{}, shownResult_->message, shownResult_->line};
    }
    if (blamed.line > 0) {
        draft_->showError(blamed.line, toQString(blamed.message));
    } else {
        draft_->clearError();
    }
    // A finding is first to be read on the Result page.
    return blamed.line > 0 && blamed.kind.empty();
}

void JobPages::goToError() {
    if (markError()) {
        setCurrentIndex(CodeTab);
    }
}

std::string JobPages::code() const {
    return draft_->code();
}

bool JobPages::isEdited() const {
    return subject_ && code() != subject_->kernel;
}

void JobPages::showChanges() {
    codeTools_->setVisible(subject_ && currentIndex() == CodeTab);
    changeTools_->setVisible(currentIndex() == ChangesTab);
    if (currentIndex() != ChangesTab) {
        return;
    }
    diffing_.start([this, left = subject_ ? codeAt(against_->currentIndex()) : std::string(), right = code(),
                    titles = BothSides<QString>{against_->currentText(), shown_->currentText()}](
                       const LatestJob::Context& context) {
        return [this, titles, comparison = CodeComparison::of(left, right, context.stop)] {
            changes_->setComparison(comparison, titles);
            tools_->follow(comparison.get());
        };
    });
}

} // namespace ks
