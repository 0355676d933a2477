#include "views/rerun/job_pages.h"

#include "models/base/strings.h"
#include "models/boards/rerun_board.h"
#include "models/rerun/words.h"
#include "views/board/board_view.h"
#include "views/code/code_view.h"
#include "views/code/diff_tools.h"
#include "views/code/draft_view.h"
#include "views/common/theme.h"

#include <QAction>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTabBar>

namespace ks {

JobPages::JobPages(Exporter* exporter)
    : result_(new BoardView(exporter)),
      output_(new QPlainTextEdit),
      draft_(new DraftView),
      changes_(new CodeView(CodeView::Use::Code)),
      tools_(new DiffTools(changes_)) {
    setObjectName("rerunPages");
    tabBar()->setAccessibleName(tr("Pages"));
    result_->setObjectName("rerunResult");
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
    setCornerWidget(tools_);
    tools_->hide();
    // Their keys belong to the diff of the tab above.
    for (QAction* action : tools_->viewActions()) {
        action->setShortcut({});
        action->setToolTip({});
    }

    connect(draft_, &DraftView::edited, this, &JobPages::edited);
    connect(this, &JobPages::edited, this, &JobPages::showChanges);
    connect(this, &QTabWidget::currentChanged, this, &JobPages::showChanges);
}

void JobPages::showSubject(SubjectPointer subject) {
    const auto keyOf = [](const RerunSubject& each) { return std::pair(each.reference, each.kernel); };
    if (subject_ && subject && keyOf(*subject_) == keyOf(*subject)) {
        subject_ = std::move(subject);
        return;
    }
    if (isEdited()) {
        drafts_[keyOf(*subject_)] = code();
    }
    subject_ = std::move(subject);
    const auto kept = drafts_.extract(subject_ ? keyOf(*subject_) : keyOf({}));
    const std::string logged = subject_ ? subject_->kernel : std::string();
    draft_->setCode(kept ? kept.mapped() : logged);
    draft_->setEnabled(subject_ != nullptr);
    Q_EMIT edited();
}

void JobPages::showJob(RerunJobPointer job, const QString& otherwise) {
    const bool isNewJob = std::exchange(job_, std::move(job)) != job_;
    showOutput(isNewJob);
    const RerunResultPointer result = job_ ? job_->result : nullptr;
    if (std::exchange(shownResult_, result) != result || isNewJob) {
        markError();
    } else if (result) {
        return;
    }
    if (result) {
        result_->setBoard(
            makeBoard([subject = job_->judged(), result, time = job_->measuredAt](const std::stop_token&) {
                return rerunBoard(subject, *result, time);
            }));
        return;
    }
    Board board{.gap = otherwise};
    if (job_) {
        board.gap = job_->isDone() ? tr("This re-run was cancelled.") : phaseText(job_->phase, job_->detail);
    }
    result_->setBoard(std::make_shared<const Board>(std::move(board)));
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
    end.insertText(job_->output.mid(std::exchange(shownOutput_, job_->output.size())));
    if (followsEnd) {
        bar->setValue(bar->maximum());
    }
}

bool JobPages::markError() {
    const bool blamesLine =
        shownResult_ && shownResult_->line > 0 && trimmed(job_->request.kernel) == trimmed(code());
    if (blamesLine) {
        draft_->showError(shownResult_->line, toQString(shownResult_->message));
    } else {
        draft_->clearError();
    }
    return blamesLine;
}

void JobPages::goToError() {
    if (markError()) {
        setCurrentIndex(CodeTab);
    }
}

void JobPages::adoptCodeOfJob() {
    if (job_ && !isEdited() && job_->isEdited()) {
        draft_->replaceCode(job_->request.kernel);
        markError();
    }
}

std::string JobPages::code() const {
    return draft_->code();
}

bool JobPages::isEdited() const {
    return subject_ && code() != subject_->kernel;
}

void JobPages::revert() {
    draft_->replaceCode(subject_->kernel);
}

void JobPages::showChanges() {
    tools_->setVisible(currentIndex() == ChangesTab);
    if (currentIndex() != ChangesTab) {
        return;
    }
    diffing_.start([this, logged = subject_ ? subject_->kernel : std::string(),
                    copy = code()](const LatestJob::Context& context) {
        return [this, comparison = CodeComparison::of(logged, copy, context.stop)] {
            changes_->setComparison(comparison, {tr("Logged turn"), tr("Your copy")});
            tools_->follow(comparison.get());
        };
    });
}

} // namespace ks
