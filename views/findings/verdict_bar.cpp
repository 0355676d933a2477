#include "views/findings/verdict_bar.h"

#include "models/documents/verdict_book.h"
#include "views/common/widgets.h"

#include <QAction>
#include <QBoxLayout>
#include <QDateTime>
#include <QKeyEvent>
#include <QLineEdit>
#include <QToolButton>

namespace ks {

using Kind = Judgement::Kind;

VerdictBar::VerdictBar(VerdictBook* book)
    : book_(book),
      clear_(makeAction(
          this, "clearVerdict", tr("Remove the Verdict and Its Note"), Qt::Key_Delete, [this] { mark({}); },
          "close")),
      note_(new QLineEdit) {
    setRole(this, "bar");
    QBoxLayout* layout = row(this, {12, 6, 8, 7}, 6);
    const auto offer = [&](Kind kind, const QString& text, Qt::Key key) {
        const auto index = static_cast<std::size_t>(kind);
        QAction* action = kinds_.at(index) =
            makeAction(this, Judgement::kKindKeys.at(index), text, key, [this, kind] {
                mark(kind);
                Q_EMIT marked();
            });
        action->setCheckable(true);
        // A held key would mark the whole list.
        action->setAutoRepeat(false);
        action->setIconText(tr("%1 (%2)").arg(text, action->shortcut().toString(QKeySequence::NativeText)));
        QToolButton* button = toolButton(action);
        button->setProperty("verdict", Judgement::kKindKeys.at(index));
        layout->addWidget(button);
    };
    offer(Kind::Genuine, tr("Genuine"), Qt::Key_G);
    offer(Kind::False, tr("False"), Qt::Key_F);
    offer(Kind::Unsure, tr("Unsure"), Qt::Key_U);
    note_->setObjectName("verdictNote");
    note_->setAccessibleName(tr("Note"));
    note_->setPlaceholderText(tr("Note (N)"));
    note_->installEventFilter(this);
    layout->addWidget(note_, 1);
    layout->addWidget(toolButton(clear_));
    addAction(makeAction(this, "editNote", tr("Edit the Note"), Qt::Key_N, [this] { note_->setFocus(); }));

    connect(note_, &QLineEdit::editingFinished, this, &VerdictBar::saveNote);
    connect(note_, &QLineEdit::returnPressed, this, &VerdictBar::noteFinished);
}

void VerdictBar::setCandidate(const Candidate* candidate) {
    const QByteArray kernel = candidate != nullptr ? candidate->win->kernel : QByteArray();
    const QString task = candidate != nullptr ? candidate->episode->task->text() : QString();
    if (kernel != kernel_ || task != task_) {
        saveNote();
        kernel_ = kernel;
        task_ = task;
    }
    judgement_ = candidate != nullptr && candidate->judgement != nullptr
                     ? std::optional(*candidate->judgement)
                     : std::nullopt;
    setEnabled(candidate != nullptr);
    showVerdict();
}

void VerdictBar::mark(std::optional<Kind> kind) {
    judgement_.reset();
    if (kind) {
        judgement_ = {*kind, note_->text().trimmed(), QDateTime::currentMSecsSinceEpoch()};
    }
    book_->mark(kernel_, task_, judgement_);
    note_->setModified(false);
    showVerdict();
}

/// A note needs a verdict to belong to.
void VerdictBar::saveNote() {
    if (note_->isModified() && note_->text().trimmed() != judgement_.value_or(Judgement()).note) {
        mark(judgement_.value_or(Judgement()).kind);
    }
    note_->setModified(false);
}

void VerdictBar::showVerdict() {
    for (std::size_t index = 0; index < kinds_.size(); ++index) {
        kinds_.at(index)->setChecked(judgement_ && judgement_->kind == static_cast<Kind>(index));
    }
    clear_->setEnabled(judgement_.has_value());
    const QString note = judgement_.value_or(Judgement()).note;
    if (!note_->isModified() && note_->text() != note) {
        note_->setText(note);
    }
}

bool VerdictBar::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape) {
        return false;
    }
    note_->setModified(false);
    showVerdict();
    Q_EMIT noteFinished();
    return true;
}

} // namespace ks
