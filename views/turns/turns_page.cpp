#include "views/turns/turns_page.h"

#include "models/runs/model/annotated_run.h"
#include "models/runs/review/text_findings.h"
#include "views/code/code_view.h"
#include "views/common/notice.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"
#include "views/turns/detail_tabs.h"
#include "views/turns/diff_panel.h"
#include "views/turns/turn_chart.h"
#include "views/turns/turn_facts.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>
#include <QStackedLayout>

namespace ks {

TurnsPage::TurnsPage(Workspace* workspace, Exporter* exporter)
    : workspace_(workspace),
      stack_(new QStackedLayout(this)),
      nothing_(new Notice(Notice::Look::Placeholder)),
      title_(new ElidedLabel),
      position_(new ElidedLabel("muted")),
      kernel_(new QPushButton(tr("Task and Kernel…"))),
      rerun_(new QPushButton(tr("Re-run"))),
      chart_(new TurnChart),
      facts_(new TurnFacts),
      flags_(new Notice(Notice::Look::Warning)),
      diff_(new DiffPanel(workspace, exporter)),
      details_(new DetailTabs(diff_, workspace, exporter)) {
    auto* content = new QWidget;
    QBoxLayout* layout = column(content);
    layout->addWidget(createHeader());
    layout->addWidget(flags_);
    layout->addWidget(details_, 1);
    stack_->addWidget(nothing_);
    stack_->addWidget(content);
    flags_->setObjectName("turnFlags");
    setFocusProxy(chart_);

    connect(chart_, &TurnChart::turnChosen, this, &TurnsPage::turnChosen);
    connect(chart_, &TurnChart::episodeStepRequested, this, &TurnsPage::episodeStepRequested);
    connect(details_, &DetailTabs::turnReached, this, &TurnsPage::turnChosen);
    connect(kernel_, &QPushButton::clicked, this, &TurnsPage::kernelChoiceRequested);
    connect(diff_, &DiffPanel::choiceChanged, this, &TurnsPage::fetch);
    for (QAction* action : diff_->viewActions()) {
        connect(action, &QAction::triggered, this, [this] { details_->showTab(DetailTabs::Diff); });
    }
    connect(diff_, &DiffPanel::tasksFolderRequested, this, &TurnsPage::tasksFolderRequested);
    connect(details_, &DetailTabs::tasksFolderRequested, this, &TurnsPage::tasksFolderRequested);
    connect(workspace, &Workspace::tasksFolderChanged, this, &TurnsPage::fetch);
    connect(&job_, &LatestJob::failed, this, [this](const QString& message) {
        diff_->showFailure(message);
        details_->setTurn(choice(), nullptr);
    });
}

QWidget* TurnsPage::createHeader() {
    title_->setObjectName("turnTitle");
    setScaledFont(title_, 1.25, QFont::DemiBold);
    QBoxLayout* names = row(nullptr, {}, 10);
    names->addWidget(title_);
    names->addWidget(position_, 1);

    QBoxLayout* words = column(nullptr, {}, 1);
    words->addLayout(names);
    words->addWidget(facts_);
    kernel_->setObjectName("nameKernel");
    kernel_->setToolTip(tr("Name this agent's task and kernel file, and how its commands print results."));
    rerun_->setObjectName("rerunTurn");
    rerun_->setProperty("primary", true);
    rerun_->hide();
    QBoxLayout* top = row(nullptr, {12, 5, 8, 2}, 6);
    top->addLayout(words, 1);
    for (QWidget* control : std::initializer_list<QWidget*>{chart_->metricBox(), kernel_, rerun_}) {
        top->addWidget(control);
    }
    QBoxLayout* plot = row(nullptr, {12, 0, 8, 1});
    plot->addWidget(chart_);

    auto* header = new QWidget;
    setRole(header, "bar");
    QBoxLayout* layout = column(header, {0, 0, 0, 3});
    layout->addLayout(top);
    layout->addLayout(plot, 1);
    return header;
}

void TurnsPage::setRerunAction(QAction* action) {
    rerun_->setToolTip(action->toolTip());
    rerun_->show();
    connect(rerun_, &QPushButton::clicked, action, &QAction::trigger);
}

void TurnsPage::showTurn(AnnotatedRunPointer run, const Episode* episode, int turn) {
    // A verdict replaces the episode with a copy, whose text is the same.
    const bool isOnShow = request_.episode != nullptr &&
                          request_.run->logged->loadId == run->logged->loadId &&
                          episode->index == request_.episode->index && turn == request_.turn;
    const bool isSameEpisode = episode == request_.episode;
    request_.run = std::move(run);
    request_.episode = episode;
    request_.turn = turn;
    showFlags();
    chart_->setTurn(choice());
    facts_->setTurn(choice());
    kernel_->setVisible(request_.run->info.isOfAgents);
    if (isOnShow) {
        // Its speed may be another, and so its gain and what it is compared with.
        if (!isSameEpisode) {
            fetch();
        }
        return;
    }
    wantedLine_.reset();

    title_->setFullText(episode->task->name.isEmpty() ? episode->task->title() : episode->task->text());
    QStringList position{tr("sample %1").arg(episode->sample)};
    if (episode->step != kNone) {
        position << tr("step %1").arg(episode->step);
    }
    if (episode->turnCount() > 1) {
        position << tr("turn %1 of %2").arg(turn + 1).arg(episode->turnCount());
    }
    position_->setFullText(position.join(" · "));
    diff_->setEpisode(*episode, turn);
    stack_->setCurrentIndex(1);
    fetch();
    Q_EMIT choiceChanged();
}

void TurnsPage::showFlags() {
    const Episode& episode = *request_.episode;
    const Flags flags = flagsOf(*request_.run, episode, request_.turn) | (episode.flags & Flag::EpisodeError);
    QStringList sentences;
    if (flags) {
        sentences << tr("Flagged: %1.").arg(flagTitles(flags).join(", "));
    }
    if (const Verdict* verdict = request_.run->annotations.verdictOf(episode, request_.turn);
        verdict != nullptr && verdict->kind != Verdict::Kind::Genuine) {
        sentences << tr("Marked %1.").arg(Verdict::titleOf(verdict->kind)) << verdict->note;
    }
    if (request_.turn != kNone && (episode.turn(request_.turn).leftOut == LeftOut::Refuted ||
                                   episode.turn(request_.turn).leftOut == LeftOut::Qualified)) {
        sentences << request_.run->annotations.rerunOf(episode, request_.turn)->note;
    }
    flags_->setMessage(sentences.join(u' ').trimmed());
}

void TurnsPage::showLine(TextPart part, int line) {
    wantedLine_ = TextPlace{choice(), part, line};
    fetch();
}

void TurnsPage::showEdit() {
    diff_->showEdit();
    showLine(TextPart::Code, kNone);
}

void TurnsPage::showNothing(const QString& reason) {
    job_.cancel();
    request_ = {};
    diff_->showFailure({});
    nothing_->setMessage(reason);
    stack_->setCurrentWidget(nothing_);
    Q_EMIT choiceChanged();
}

void TurnsPage::fetch() {
    if (request_.episode == nullptr) {
        return;
    }
    request_.against = diff_->against();
    request_.ignored = diff_->ignored();
    request_.file = diff_->chosenFile();
    request_.codeLine = wantedLine_ && wantedLine_->part == TextPart::Code ? wantedLine_->line : kNone;
    request_.pinned = workspace_->pinned();
    request_.tasksFolder = workspace_->tasksFolder();
    job_.start([this, request = request_](const LatestJob::Context& context) {
        return
            [this, comparison = std::make_shared<const TurnComparison>(compareTurn(request, context.stop))] {
                diff_->setComparison(comparison);
                details_->setTurn(choice(), comparison);
                if (const auto wanted = std::exchange(wantedLine_, {})) {
                    details_->showLine(*wanted);
                }
                Q_EMIT turnShown();
            };
    });
}

CodeView* TurnsPage::searchedView() const {
    return details_->view();
}

QList<QAction*> TurnsPage::editActions() const {
    return diff_->editActions();
}

QList<QAction*> TurnsPage::viewActions() const {
    return diff_->viewActions();
}

} // namespace ks
