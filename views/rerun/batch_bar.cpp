#include "views/rerun/batch_bar.h"

#include "models/core/strings.h"
#include "models/documents/batch_job.h"
#include "views/common/notice.h"
#include "views/common/widgets.h"

#include <QAction>
#include <QBoxLayout>
#include <QProgressBar>
#include <QPushButton>
#include <QToolButton>

namespace ks {
namespace {

QPushButton* buttonFor(QAction* action, QWidget* parent) {
    auto* button = new QPushButton(parent);
    button->setObjectName(action->objectName() + "Button");
    const auto follow = [button, action] {
        button->setText(action->iconText());
        button->setToolTip(action->toolTip());
        button->setVisible(action->isEnabled());
    };
    follow();
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

} // namespace

BatchBar::BatchBar(BatchJob* job, const QList<QAction*>& actions, QWidget* parent)
    : QWidget(parent),
      job_(job),
      title_(new ElidedLabel("heading")),
      status_(new ElidedLabel("muted")),
      progress_(new QProgressBar),
      dismiss_(toolButton(makeAction(
          this, "dismissBatch", tr("Dismiss"), {}, [job] { job->dismiss(); }, "close"))),
      problems_(new Notice(Notice::Look::Warning)) {
    constexpr int kProgressDigits = 20;
    status_->setObjectName("batchStatus");
    problems_->setObjectName("batchProblems");
    progress_->setTextVisible(false);
    progress_->setFixedWidth(kProgressDigits * fontMetrics().horizontalAdvance(u'0'));
    auto* strip = new QWidget;
    setRole(strip, "bar");
    QBoxLayout* parts = row(strip, {12, 5, 6, 6}, 8);
    parts->addWidget(title_);
    parts->addWidget(status_, 1);
    parts->addWidget(progress_);
    for (QAction* action : actions) {
        parts->addWidget(buttonFor(action, strip));
    }
    parts->addWidget(dismiss_);
    QBoxLayout* layout = column(this);
    layout->addWidget(strip);
    layout->addWidget(problems_);
    connect(job, &BatchJob::changed, this, &BatchBar::refresh);
    refresh();
}

void BatchBar::refresh() {
    constexpr int kSteps = 1'000;
    constexpr qsizetype kMostProblems = 3;
    const double share = job_->progress().share;
    title_->setFullText(job_->title());
    const QString working =
        job_->state() == BatchJob::State::Cancelling ? tr("cancelling") : job_->progress().text();
    status_->setFullText(job_->isBusy() ? working : job_->end().summary);
    progress_->setVisible(job_->isBusy());
    progress_->setMaximum(isKnown(share) || !job_->isBusy() ? kSteps : 0);
    progress_->setValue(isKnown(share) ? static_cast<int>(share * kSteps) : 0);
    dismiss_->setVisible(!job_->isBusy());
    const QStringList& all = job_->end().problems;
    QStringList shown = all.mid(0, kMostProblems);
    if (all.size() > kMostProblems) {
        shown << tr("And %L1 more, which the tooltip lists.").arg(all.size() - kMostProblems);
    }
    problems_->setMessage(shown.join(u'\n'));
    problems_->setToolTip(all.size() > kMostProblems ? toolTipOf(all.join(u'\n')) : QString());
    setVisible(job_->state() != BatchJob::State::None);
}

} // namespace ks
