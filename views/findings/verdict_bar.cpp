#include "views/findings/verdict_bar.h"

#include "models/documents/verdict_book.h"
#include "views/common/widgets.h"

#include <QAction>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QToolButton>

#include <set>

namespace ks {

VerdictBar::VerdictBar(VerdictBook* book)
    : book_(book),
      clear_(makeAction(
          this, "clearVerdict", tr("Remove the Verdict and Its Note"), Qt::Key_Delete,
          [this] { apply({.removes = true}); }, "close")),
      note_(new QLineEdit) {
    setRole(this, "bar");
    QBoxLayout* layout = row(this, {12, 6, 8, 7}, 6);
    const auto offer = [&](Verdict::Kind kind, const QString& text, Qt::Key key) {
        const auto index = static_cast<std::size_t>(kind);
        QAction* action = kinds_.at(index) =
            makeAction(this, Verdict::kKindKeys.at(index), text, key, [this, kind] {
                apply({.kind = kind});
                if (kernels_.size() == 1) {
                    Q_EMIT marked();
                }
            });
        action->setCheckable(true);
        // A held key would mark the whole list.
        action->setAutoRepeat(false);
        action->setIconText(tr("%1 (%2)").arg(text, action->shortcut().toString(QKeySequence::NativeText)));
        QToolButton* button = toolButton(action);
        button->setProperty("verdict", Verdict::kKindKeys.at(index));
        layout->addWidget(button);
    };
    offer(Verdict::Kind::Genuine, tr("Genuine"), Qt::Key_G);
    offer(Verdict::Kind::False, tr("False"), Qt::Key_F);
    offer(Verdict::Kind::Unsure, tr("Unsure"), Qt::Key_U);
    note_->setObjectName("verdictNote");
    note_->setAccessibleName(tr("Note"));
    note_->installEventFilter(this);
    layout->addWidget(note_, 1);
    layout->addWidget(toolButton(clear_));
    addAction(makeAction(this, "editNote", tr("Edit the Note"), Qt::Key_N, [this] { note_->setFocus(); }));

    connect(note_, &QLineEdit::editingFinished, this, &VerdictBar::saveNote);
    connect(note_, &QLineEdit::returnPressed, this, &VerdictBar::noteFinished);
}

void VerdictBar::setCandidates(const std::vector<const Candidate*>& candidates) {
    std::vector<KernelAtTask> kernels;
    std::set<std::optional<Verdict::Kind>> kinds;
    std::set<QString> notes;
    for (const Candidate* each : candidates) {
        kernels.push_back({each->win->kernel, each->episode->task->text()});
        kinds.insert(each->verdict != nullptr ? std::optional(each->verdict->kind) : std::nullopt);
        notes.insert(each->verdict != nullptr ? each->verdict->note : QString());
    }
    if (kernels != kernels_) {
        saveNote();
        kernels_ = std::move(kernels);
    }
    kind_ = kinds.size() == 1 ? *kinds.begin() : std::nullopt;
    sharedNote_ = notes.size() == 1 ? *notes.begin() : QString();
    isAnyJudged_ = kinds.size() > kinds.count(std::nullopt);
    setEnabled(!kernels_.empty());
    note_->setPlaceholderText(
        kernels_.size() > 1 ? tr("Note on %Ln kernel(s) (N)", nullptr, static_cast<int>(kernels_.size()))
                            : tr("Note (N)"));
    showVerdict();
}

void VerdictBar::apply(VerdictEdit edit) {
    if (note_->isModified()) {
        edit.note = sharedNote_ = note_->text().trimmed();
        edit.noteSeen = noteSeen_;
    }
    isAnyJudged_ = !edit.removes;
    kind_ = edit.removes ? std::nullopt
                         : std::optional(edit.kind.value_or(kind_.value_or(Verdict::Kind::Unsure)));
    sharedNote_ = edit.removes ? QString() : sharedNote_;
    book_->edit(kernels_, std::move(edit));
    note_->setModified(false);
    showVerdict();
}

void VerdictBar::saveNote() {
    if (note_->isModified() && note_->text().trimmed() != noteSeen_) {
        apply({});
    }
    note_->setModified(false);
}

void VerdictBar::showVerdict() {
    for (std::size_t index = 0; index < kinds_.size(); ++index) {
        kinds_.at(index)->setChecked(kind_ == static_cast<Verdict::Kind>(index));
    }
    clear_->setEnabled(isAnyJudged_);
    if (!note_->isModified()) {
        noteSeen_ = sharedNote_;
        if (note_->text() != sharedNote_) {
            note_->setText(sharedNote_);
        }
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
