#include "views/rerun/queue_list.h"

#include "models/core/strings.h"
#include "models/rerun/model/words.h"
#include "views/common/icons.h"
#include "views/common/theme.h"

#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace ks {
namespace {

constexpr int kIdRole = Qt::UserRole;
constexpr int kStateRole = Qt::UserRole + 1;
constexpr int kPadding = 5;

class TwoLines : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {1, 2 * (option.fontMetrics.height() + kPadding)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        constexpr int kIconSize = 14;
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(option.rect, colors().selection);
        }
        QRect line = option.rect.adjusted(4 * kPadding + kIconSize - 2, kPadding, -kPadding, 0);
        line.setHeight(option.fontMetrics.height());
        index.data(Qt::DecorationRole).value<QIcon>().paint(painter, squareIn(line, 2 * kPadding, kIconSize));
        painter->setPen(colors().text);
        painter->drawText(
            line, option.fontMetrics.elidedText(index.data().toString(), Qt::ElideMiddle, line.width()));
        painter->setPen(colors().muted);
        painter->drawText(
            line.translated(0, line.height()),
            option.fontMetrics.elidedText(index.data(kStateRole).toString(), Qt::ElideRight, line.width()));
    }
};

std::pair<QIcon, QString> stateOf(const RerunJob& job) {
    if (!job.isDone()) {
        return {themedIcon(job.phase == Phase::Queued ? "stage-not_evaluated" : "play"),
                phaseText(job.phase, job.detail)};
    }
    if (!job.result) {
        return {themedIcon("close"), QueueList::tr("Cancelled")};
    }
    const RerunMark mark = job.subject->claim.markOf(*job.ownResult(), job.measuredAt);
    switch (mark.outcome) {
    case RerunOutcome::Confirmed: return {stageIcon(Stage::Correct), mark.text()};
    case RerunOutcome::Qualified: return {themedIcon("info"), mark.text()};
    case RerunOutcome::Refuted: return {themedIcon("warning"), mark.text()};
    case RerunOutcome::Inconclusive: break;
    }
    return {stageIcon(Stage::Unknown), mark.text()};
}

} // namespace

QueueList::QueueList(RerunQueue* queue) : queue_(queue) {
    setObjectName("rerunQueue");
    setAccessibleName(tr("Queue of re-runs"));
    setFrameShape(QFrame::NoFrame);
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setItemDelegate(new TwoLines(this));
    connect(queue, &RerunQueue::jobChanged, this, &QueueList::showJob);
    connect(this, &QListWidget::itemSelectionChanged, this, [this] {
        for (const RerunJobPointer& job : queue_->jobs()) {
            if (!selecting_ && itemOf(job->id)->isSelected()) {
                Q_EMIT jobChosen(job);
            }
        }
    });
}

QListWidgetItem* QueueList::itemOf(int id) const {
    for (int index = 0; index < count(); ++index) {
        if (item(index)->data(kIdRole) == id) {
            return item(index);
        }
    }
    return nullptr;
}

void QueueList::showJob(const RerunJobPointer& job) {
    const QScopedValueRollback selecting(selecting_, true);
    QListWidgetItem* shown = itemOf(job->id);
    if (shown == nullptr) {
        shown = new QListWidgetItem(withBidiShown(job->judged().name.text().simplified()));
        shown->setData(kIdRole, job->id);
        insertItem(0, shown);
        if (count() > std::ssize(queue_->jobs())) {
            delete takeItem(count() - 1);
        }
    }
    const auto [icon, state] = stateOf(*job);
    shown->setIcon(icon);
    shown->setData(kStateRole, withBidiShown(state.simplified()));
    shown->setData(Qt::AccessibleDescriptionRole, state);
    shown->setToolTip(toolTipOf(QStringList{job->subject->runTitle, shown->text(), state}.join(u'\n')));
}

void QueueList::selectJob(const RerunJob* job) {
    const QScopedValueRollback selecting(selecting_, true);
    setCurrentItem(job != nullptr ? itemOf(job->id) : nullptr, QItemSelectionModel::ClearAndSelect);
}

void QueueList::paintEvent(QPaintEvent* event) {
    QListWidget::paintEvent(event);
    if (count() == 0) {
        QPainter painter(viewport());
        painter.setPen(colors().muted);
        painter.drawText(viewport()->rect(), Qt::AlignCenter, tr("The queue is empty."));
    }
}

} // namespace ks
