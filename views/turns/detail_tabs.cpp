#include "views/turns/detail_tabs.h"

#include "models/core/json/json_indent.h"
#include "views/code/code_view.h"
#include "views/common/notice.h"
#include "views/common/widgets.h"

#include <QBoxLayout>
#include <QStackedWidget>
#include <QTabBar>

namespace ks {
namespace {

struct Detail {
    const char* title;
    TextPart part;
    Language language;
    bool alwaysOffered;
    std::size_t longestLine = CodeView::kLongestProseLine;
};

// Each reply of the episode is one line there, and the editor wraps a screenful of lines at once.
constexpr std::size_t kLongestRecordLine = 4'000;

constexpr std::array<Detail, 7> kDetails{{
    {QT_TRANSLATE_NOOP("ks::DetailTabs", "Feedback"), TextPart::Feedback, Language::Plain, true},
    {QT_TRANSLATE_NOOP("ks::DetailTabs", "Failed Tries"), TextPart::FailedTries, Language::Reply, false},
    {QT_TRANSLATE_NOOP("ks::DetailTabs", "Reply"), TextPart::Reply, Language::Reply, true},
    {QT_TRANSLATE_NOOP("ks::DetailTabs", "Reasoning"), TextPart::Reasoning, Language::Reply, true},
    {QT_TRANSLATE_NOOP("ks::DetailTabs", "Prompt"), TextPart::Prompt, Language::Reply, false},
    {QT_TRANSLATE_NOOP("ks::DetailTabs", "Reference"), TextPart::Reference, Language::Python, true},
    {QT_TRANSLATE_NOOP("ks::DetailTabs", "Record"), TextPart::Record, Language::Json, true,
     kLongestRecordLine},
}};

} // namespace

DetailTabs::DetailTabs()
    : tabs_(new QTabBar),
      stack_(new QStackedWidget),
      view_(new CodeView(CodeView::Use::Prose)),
      absent_(new Notice(Notice::Look::Placeholder)) {
    tabs_->setObjectName("detailTabs");
    tabs_->setAccessibleName(tr("Texts of the turn"));
    tabs_->setExpanding(false);
    for (const Detail& detail : kDetails) {
        tabs_->setTabVisible(tabs_->addTab(tr(detail.title)), detail.alwaysOffered);
    }
    view_->setObjectName("detailView");
    setRole(absent_, "surface");
    stack_->addWidget(absent_);
    stack_->addWidget(view_);

    auto* bar = new QWidget;
    setRole(bar, "bar");
    row(bar, {0, 0, 0, 1})->addWidget(tabs_);
    QBoxLayout* layout = column(this);
    layout->addWidget(bar);
    layout->addWidget(stack_, 1);
    connect(tabs_, &QTabBar::currentChanged, this, [this] { showCurrentTab(); });
    connect(absent_, &Notice::buttonClicked, this, &DetailTabs::tasksFolderRequested);
}

void DetailTabs::setTurn(std::shared_ptr<const TurnComparison> turn) {
    turn_ = std::move(turn);
    for (int index = 0; const Detail& detail : kDetails) {
        // The open tab stays, so that stepping through turns does not switch it.
        const bool offered = detail.alwaysOffered || index == tabs_->currentIndex() ||
                             (turn_ && !turn_->text.lacks(detail.part));
        if (offered != tabs_->isTabVisible(index)) {
            tabs_->setTabVisible(index, offered);
        }
        ++index;
    }
    tabs_->updateGeometry();
    showCurrentTab();
}

void DetailTabs::showLine(TextPart part, int line) {
    tabs_->setCurrentIndex(
        static_cast<int>(std::ranges::find(kDetails, part, &Detail::part) - kDetails.begin()));
    showCurrentTab(line);
}

void DetailTabs::showCurrentTab(int line) {
    const Detail detail = kDetails.at(static_cast<std::size_t>(tabs_->currentIndex()));
    if (!turn_ || turn_->text.lacks(detail.part)) {
        job_.cancel();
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
