#include "views/turns/detail_tabs.h"

#include "models/core/json/json_indent.h"
#include "views/common/notice.h"
#include "views/common/widgets.h"
#include "views/turns/diff_panel.h"
#include "views/turns/profile_view.h"
#include "views/turns/transcript_view.h"

#include <QBoxLayout>
#include <QStackedWidget>
#include <QTabBar>

namespace ks {
namespace {

struct Detail {
    TextPart part;
    Language language;
    std::size_t longestLine = CodeView::kLongestProseLine;
};

// Each reply of the episode is one line there, and the editor wraps a screenful of lines at once.
constexpr std::size_t kLongestRecordLine = 4'000;

/// The tabs from DetailTabs::Feedback on.
constexpr std::array<Detail, 3> kDetails{{{TextPart::Feedback, Language::Plain},
                                          {TextPart::Reference, Language::Python},
                                          {TextPart::Record, Language::Json, kLongestRecordLine}}};

} // namespace

DetailTabs::DetailTabs(DiffPanel* diff, Workspace* workspace, Exporter* exporter)
    : tabs_(new QTabBar),
      remark_(new ElidedLabel),
      stack_(new QStackedWidget),
      diff_(diff),
      transcript_(new TranscriptView),
      view_(new CodeView(CodeView::Use::Prose)),
      absent_(new Notice(Notice::Look::Placeholder)),
      workspace_(workspace),
      exporter_(exporter) {
    tabs_->setObjectName("detailTabs");
    tabs_->setAccessibleName(tr("Texts of the turn"));
    tabs_->setExpanding(false);
    for (const QString& title :
         {tr("Diff"), tr("Transcript"), tr("Feedback"), tr("Reference"), tr("Record"), tr("Profile")}) {
        tabs_->addTab(title);
    }
    remark_->setObjectName("turnRemark");
    remark_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    remark_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    view_->setObjectName("detailView");
    setRole(absent_, "surface");
    for (QWidget* page : std::initializer_list<QWidget*>{diff_, transcript_, absent_, view_}) {
        stack_->addWidget(page);
    }

    auto* bar = new QWidget;
    setRole(bar, "bar");
    QBoxLayout* barLayout = row(bar, {0, 0, 12, 1}, 12);
    barLayout->addWidget(tabs_);
    barLayout->addWidget(remark_, 1);
    QBoxLayout* layout = column(this);
    layout->addWidget(bar);
    layout->addWidget(stack_, 1);
    connect(tabs_, &QTabBar::currentChanged, this, [this](int tab) { showTab(static_cast<Tab>(tab)); });
    connect(absent_, &Notice::buttonClicked, this, &DetailTabs::tasksFolderRequested);
    connect(transcript_, &TranscriptView::turnReached, this, &DetailTabs::turnReached);
}

void DetailTabs::setTurn(const TurnChoice& choice, std::shared_ptr<const TurnComparison> turn) {
    turn_ = std::move(turn);
    choice_ = choice;
    Tab tab = chosen_;
    if (tab == Diff && turn_ && turn_->files.empty() && !turn_->text.messages.empty()) {
        tab = turn_->text.lacks(TextPart::Feedback) ? Transcript : Feedback;
    }
    const QSignalBlocker blocker(tabs_);
    tabs_->setCurrentIndex(tab);
    const bool hasGain = turn_ && !turn_->gainText.isEmpty();
    remark_->setFullText(turn_ ? orElse(turn_->gainText, turn_->error) : QString());
    if (hasGain && turn_->gain >= 1) {
        setStyleProperty(remark_, "role", turn_->gain > 1 ? "good" : "muted");
    } else {
        setStyleProperty(remark_, "role", "error");
    }
    transcript_->setPlace({choice});
    showCurrentTab();
}

void DetailTabs::showTab(Tab tab) {
    const QSignalBlocker blocker(tabs_);
    tabs_->setCurrentIndex(chosen_ = tab);
    showCurrentTab();
}

void DetailTabs::showLine(const TextPlace& place) {
    const auto* detail = std::ranges::find(kDetails, place.part, &Detail::part);
    if (detail != kDetails.end()) {
        showTab(static_cast<Tab>(Feedback + (detail - kDetails.begin())));
        showCurrentTab(place.line);
    } else if (place.part == TextPart::Code) {
        showTab(Diff);
        diff_->view()->showLine(turn_->shownLine);
    } else {
        showTab(Transcript);
        transcript_->setPlace(place);
    }
}

CodeView* DetailTabs::view() const {
    return std::array<CodeView*, 3>{diff_->view(), transcript_, view_}.at(
        static_cast<std::size_t>(std::min<int>(tabs_->currentIndex(), Feedback)));
}

void DetailTabs::showProfile() {
    if (profile_ == nullptr) {
        stack_->addWidget(profile_ = new ProfileView(workspace_, exporter_));
    }
    std::vector<ProfiledTurn> turns;
    for (const int turn : {turn_ ? turn_->leftTurn : kNone, turn_ ? choice_.turn : kNone}) {
        if (turn != kNone) {
            turns.emplace_back(TurnChoice{choice_.run, choice_.episode, turn}, tr("Turn %1").arg(turn + 1));
        }
    }
    profile_->setTurns(std::move(turns));
    stack_->setCurrentWidget(profile_);
}

void DetailTabs::showCurrentTab(int line) {
    job_.cancel();
    if (tabs_->currentIndex() < Feedback) {
        stack_->setCurrentIndex(tabs_->currentIndex());
        return;
    }
    if (tabs_->currentIndex() == Profile) {
        showProfile();
        return;
    }
    const Detail detail = kDetails.at(static_cast<std::size_t>(tabs_->currentIndex() - Feedback));
    if (!turn_ || turn_->text.lacks(detail.part)) {
        if (turn_ && detail.part == TextPart::Reference) {
            absent_->setMessage(
                tr("The log has no reference for this task, and none was found in a tasks folder."),
                tr("Choose Tasks Folder…"));
        } else {
            absent_->setMessage(turn_ ? tr("Not logged for this turn.") : QString());
        }
        stack_->setCurrentWidget(absent_);
        return;
    }
    job_.start([this, turn = turn_, detail, line](const LatestJob::Context&) {
        const std::string text = turn->text.of(detail.part);
        return [this, line, longestLine = detail.longestLine,
                listing = CodeComparison::alone(detail.language == Language::Json ? indentJson(text) : text,
                                                detail.language)] {
            view_->setLongestLine(longestLine);
            view_->setComparison(listing);
            stack_->setCurrentWidget(view_);
            view_->showLine(line);
        };
    });
}

} // namespace ks
