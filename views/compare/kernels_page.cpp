#include "views/compare/kernels_page.h"

#include "models/core/format.h"
#include "models/runs/analysis/edits.h"
#include "views/code/code_view.h"
#include "views/code/diff_tools.h"
#include "views/common/layout_memory.h"
#include "views/common/notice.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"
#include "views/compare/turn_picker.h"
#include "views/turns/profile_view.h"

#include <QApplication>
#include <QBoxLayout>
#include <QPushButton>
#include <QSplitter>
#include <QStackedLayout>

namespace ks {

KernelsPage::KernelsPage(Workspace* workspace, Exporter* exporter)
    : stack_(new QStackedLayout(this)),
      nothing_(new Notice(Notice::Look::Placeholder)),
      title_(new ElidedLabel),
      outcome_(new ElidedLabel("muted")),
      note_(new Notice(Notice::Look::Note)),
      diff_(new CodeView(CodeView::Use::Code)),
      tools_(new DiffTools(diff_)),
      feedbackPanel_(new QSplitter),
      showsProfiles_(new QPushButton(tr("Profiles"))),
      findActions_(makeFindActions(this, [this] { return searchedView(); })) {
    diff_->setObjectName("diffView");
    note_->setObjectName("diffNote");
    // From the outside in, since each new parent restyles every widget below it.
    auto* content = new QWidget;
    stack_->addWidget(nothing_);
    stack_->addWidget(content);
    auto* splitter = new QSplitter(Qt::Vertical);
    QBoxLayout* layout = column(content);
    layout->addWidget(createHeader());
    layout->addWidget(note_);
    layout->addWidget(splitter, 1);
    splitter->setHandleWidth(1);
    splitter->addWidget(diff_);
    splitter->addWidget(feedbackPanel_);
    splitter->setCollapsible(0, false);
    splitter->setSizes({7'800, 2'200});
    rememberSizes(splitter, "kernels");
    addFeedback();

    connect(showsProfiles_, &QPushButton::toggled, this, [=, this](bool shows) {
        if (profiles_ == nullptr) {
            layout->addWidget(profiles_ = new ProfileView(workspace, exporter), 1);
            showProfiles();
        }
        splitter->setVisible(!shows);
        profiles_->setVisible(shows);
    });
    connect(&job_, &LatestJob::failed, this, [this](const QString& message) {
        note_->setMessage(message);
        tools_->follow(nullptr);
        diff_->hide();
        feedbackPanel_->hide();
    });
}

QWidget* KernelsPage::createHeader() {
    title_->setObjectName("taskTitle");
    setScaledFont(title_, 1.25, QFont::DemiBold);
    QBoxLayout* names = row(nullptr, {}, 10);
    names->addWidget(title_);
    names->addWidget(outcome_, 1);
    names->addWidget(tools_);
    showsProfiles_->setObjectName("showProfiles");
    showsProfiles_->setCheckable(true);
    showsProfiles_->setToolTip(tr("Show the two kernels' profiles in place of their code."));
    names->addWidget(showsProfiles_);
    QBoxLayout* pickers = row(nullptr, {}, 24);
    for (const std::size_t side : kSides) {
        pickers_[side] = new TurnPicker(side);
        pickers->addWidget(pickers_[side], 1);
        connect(pickers_[side], &TurnPicker::changed, this, [this, side] {
            pickedSide_ = side;
            fetch();
        });
        connect(pickers_[side], &TurnPicker::taskStepRequested, this, &KernelsPage::taskStepRequested);
    }
    auto* header = new QWidget;
    setRole(header, "bar");
    QBoxLayout* layout = column(header, {12, 8, 12, 8}, 8);
    layout->addLayout(names);
    layout->addLayout(pickers);
    return header;
}

void KernelsPage::addFeedback() {
    feedbackPanel_->setHandleWidth(1);
    for (const std::size_t side : kSides) {
        feedbackTitles_[side] = new ElidedLabel("bar");
        feedbackTitles_[side]->setContentsMargins(12, 4, 8, 5);
        feedback_[side] = new CodeView(CodeView::Use::Prose);
        feedback_[side]->setObjectName(QStringLiteral("feedback") + kSideLetters[side]);
        auto* panel = new QWidget(feedbackPanel_);
        panel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        QBoxLayout* layout = column(panel);
        layout->addWidget(feedbackTitles_[side]);
        layout->addWidget(feedback_[side], 1);
        feedbackPanel_->addWidget(panel);
        feedbackPanel_->setStretchFactor(static_cast<int>(side), 1);
    }
    feedbackPanel_->setSizes({QWIDGETSIZE_MAX / 2, QWIDGETSIZE_MAX / 2});
}

void KernelsPage::showTask(std::shared_ptr<const RunComparison> comparison, const PairedTask* task) {
    if (task == task_) {
        return;
    }
    comparison_ = std::move(comparison);
    task_ = task;
    title_->setFullText(task->task->name.isEmpty() ? task->task->title() : task->task->text());
    outcome_->setFullText(isKnown(task->ratio)
                              ? tr("%1 · B against A: %2")
                                    .arg(outcomeTitle(task->outcome),
                                         TurnSpeeds::gainText(TurnSpeeds::Kind::Speedup, task->ratio))
                              : outcomeTitle(task->outcome));
    for (const std::size_t side : kSides) {
        pickers_[side]->setTask(comparison_->whole[side].run, task->sides[side], comparison_->basis);
    }
    stack_->setCurrentIndex(1);
    fetch();
}

void KernelsPage::showNothing(const QString& reason) {
    job_.cancel();
    task_ = nullptr;
    tools_->follow(nullptr);
    nothing_->setMessage(reason);
    stack_->setCurrentWidget(nothing_);
    Q_EMIT choiceChanged();
}

TurnChoice KernelsPage::choice() const {
    if (task_ == nullptr) {
        return {};
    }
    const TurnChoice& picked = pickers_[pickedSide_]->choice();
    return picked.episode != nullptr ? picked : pickers_[pickedSide_ == kLeft ? kRight : kLeft]->choice();
}

void KernelsPage::fetch() {
    Q_EMIT choiceChanged();
    showProfiles();
    // The comparison owns the episodes that a rule derived.
    job_.start([this, owner = comparison_,
                choices = BothSides<TurnChoice>{pickers_[kLeft]->choice(), pickers_[kRight]->choice()}](
                   const LatestJob::Context& context) {
        return [this, pair = pairKernels(choices, context.stop)] { showPair(pair); };
    });
}

void KernelsPage::showProfiles() {
    if (profiles_ == nullptr) {
        return;
    }
    std::vector<ProfiledTurn> turns;
    for (const std::size_t side : kSides) {
        if (const TurnChoice& choice = pickers_[side]->choice();
            choice.episode != nullptr && choice.turn != kNone) {
            turns.emplace_back(choice, kSideLetters[side]);
        }
    }
    profiles_->setTurns(std::move(turns));
}

void KernelsPage::showPair(const KernelPair& pair) {
    note_->setMessage(pair.note);
    tools_->follow(pair.code.get());
    diff_->setVisible(pair.code != nullptr);
    feedbackPanel_->show();
    if (pair.code) {
        diff_->setComparison(pair.code, {pair.titles[kLeft], pair.titles[pair.aloneSide]});
    }
    for (const std::size_t side : kSides) {
        feedbackTitles_[side]->setFullText(pair.code ? tr("Feedback on %1").arg(kSideLetters[side])
                                                     : pair.titles[side]);
        feedback_[side]->setComparison(pair.feedback[side]);
    }
}

CodeView* KernelsPage::searchedView() const {
    const auto* focused = std::ranges::find_if(
        feedback_, [](const CodeView* view) { return view->isAncestorOf(QApplication::focusWidget()); });
    if (focused != feedback_.end()) {
        return *focused;
    }
    return diff_->isHidden() ? feedback_[kRight] : diff_;
}

QList<QAction*> KernelsPage::viewActions() const {
    return tools_->viewActions();
}

} // namespace ks
