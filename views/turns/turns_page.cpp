#include "views/turns/turns_page.h"

#include "models/runs/model/annotated_run.h"
#include "models/runs/review/text_findings.h"
#include "views/code/code_view.h"
#include "views/common/layout_memory.h"
#include "views/common/notice.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"
#include "views/turns/detail_tabs.h"
#include "views/turns/diff_panel.h"
#include "views/turns/turn_facts.h"
#include "views/turns/turn_strip.h"

#include <QApplication>
#include <QBoxLayout>
#include <QSplitter>
#include <QStackedLayout>

namespace ks {

TurnsPage::TurnsPage(Workspace* workspace, Exporter* exporter)
    : workspace_(workspace),
      stack_(new QStackedLayout(this)),
      nothing_(new Notice(Notice::Look::Placeholder)),
      title_(new ElidedLabel),
      position_(new ElidedLabel("muted")),
      strip_(new TurnStrip),
      facts_(new TurnFacts),
      flags_(new Notice(Notice::Look::Warning)),
      diff_(new DiffPanel(workspace, exporter)),
      details_(new DetailTabs) {
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setHandleWidth(1);
    splitter->addWidget(diff_);
    splitter->addWidget(details_);
    splitter->setCollapsible(0, false);
    // In a low page it gives way to the diff, down to one line.
    details_->setMinimumHeight(7 * fontMetrics().height() / 2);
    splitter->setSizes({7'300, 2'700});
    rememberSizes(splitter, "turns");

    auto* content = new QWidget;
    QBoxLayout* layout = column(content);
    layout->addWidget(createHeader());
    layout->addWidget(flags_);
    layout->addWidget(splitter, 1);
    stack_->addWidget(nothing_);
    stack_->addWidget(content);
    flags_->setObjectName("turnFlags");
    setFocusProxy(strip_);

    connect(strip_, &TurnStrip::turnChosen, this, &TurnsPage::turnChosen);
    connect(strip_, &TurnStrip::episodeStepRequested, this, &TurnsPage::episodeStepRequested);
    connect(diff_, &DiffPanel::againstChanged, this, &TurnsPage::fetch);
    connect(diff_, &DiffPanel::tasksFolderRequested, this, &TurnsPage::tasksFolderRequested);
    connect(details_, &DetailTabs::tasksFolderRequested, this, &TurnsPage::tasksFolderRequested);
    connect(workspace, &Workspace::tasksFolderChanged, this, &TurnsPage::fetch);
    connect(&job_, &LatestJob::failed, this, [this](const QString& message) {
        diff_->showFailure(message);
        details_->setTurn(nullptr);
    });
}

QWidget* TurnsPage::createHeader() {
    title_->setObjectName("turnTitle");
    setScaledFont(title_, 1.25, QFont::DemiBold);
    QBoxLayout* names = row(nullptr, {}, 10);
    names->addWidget(title_);
    names->addWidget(position_, 1);

    auto* header = new QWidget;
    setRole(header, "bar");
    QBoxLayout* layout = column(header, {12, 10, 12, 10}, 9);
    layout->addLayout(names);
    layout->addWidget(strip_);
    layout->addWidget(facts_);
    return header;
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
    if (!isOnShow || !isSameEpisode) {
        strip_->setTurn(*episode, turn);
        facts_->setTurn(*episode, turn);
    }
    if (isOnShow) {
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
    request_.pinned = workspace_->pinned();
    request_.tasksFolder = workspace_->tasksFolder();
    job_.start([this, request = request_](const LatestJob::Context& context) {
        return
            [this, comparison = std::make_shared<const TurnComparison>(compareTurn(request, context.stop))] {
                // Without code, the feedback is all there is to read.
                constexpr int kLinesWithoutCode = 8;
                diff_->setMaximumHeight(comparison->text.lacks(TextPart::Code)
                                            ? kLinesWithoutCode * fontMetrics().height()
                                            : QWIDGETSIZE_MAX);
                diff_->setComparison(comparison);
                details_->setTurn(comparison);
                if (const auto wanted = std::exchange(wantedLine_, {})) {
                    wanted->part == TextPart::Code ? diff_->view()->showLine(wanted->line)
                                                   : details_->showLine(wanted->part, wanted->line);
                }
                Q_EMIT turnShown();
            };
    });
}

CodeView* TurnsPage::searchedView() const {
    return details_->isAncestorOf(QApplication::focusWidget()) ? details_->view() : diff_->view();
}

QList<QAction*> TurnsPage::editActions() const {
    return diff_->editActions();
}

QList<QAction*> TurnsPage::viewActions() const {
    return diff_->viewActions();
}

} // namespace ks
