#include "views/findings/review_page.h"

#include "models/core/format.h"
#include "models/core/strings.h"
#include "models/documents/verdict_book.h"
#include "views/code/code_view.h"
#include "views/common/document_view.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"
#include "views/findings/text_preview.h"
#include "views/findings/verdict_bar.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QToolButton>

namespace ks {
namespace {

/// In the order of the box that offers them.
enum class Shown : std::uint8_t { All, Faster, NotJudged };

bool isShown(const Candidate& candidate, Shown shown) {
    switch (shown) {
    case Shown::Faster: return candidate.turn().speedup() > 1;
    case Shown::NotJudged: return candidate.verdict == nullptr;
    case Shown::All: break;
    }
    return true;
}

QString lineLinks(const std::vector<int>& lines) {
    constexpr std::size_t kMostLinks = 8;
    QStringList links;
    for (const int line : std::span(lines).first(std::min(lines.size(), kMostLinks))) {
        links << QStringLiteral("<a href='%1' style='color:%3'>%2</a>")
                     .arg(line)
                     .arg(line + 1)
                     .arg(colors().accent.name());
    }
    if (lines.size() > kMostLinks) {
        links << "…";
    }
    return (lines.size() == 1 ? ReviewPage::tr("Line %1") : ReviewPage::tr("Lines %1")).arg(links.join(", "));
}

QString reasonsHtml(const std::vector<Doubt>& doubts) {
    constexpr int kLongestExplanation = 400;
    QStringList parts;
    for (const Doubt& doubt : doubts) {
        const QString title =
            (doubt.isHint ? ReviewPage::tr("Hint: %1.") : ReviewPage::tr("%1.")).arg(doubt.title);
        parts << "<span style='font-weight:600'>" + (title.left(1).toUpper() + title.mid(1)).toHtmlEscaped() +
                     "</span> " + excerpt(doubt.explanation, kLongestExplanation).toHtmlEscaped() +
                     (doubt.lines.empty() ? QString() : u' ' + lineLinks(doubt.lines));
    }
    if (parts.isEmpty()) {
        parts << "<span style='font-weight:600'>" + ReviewPage::tr("No flags.") + "</span> " +
                     ReviewPage::tr("That is no proof: read the code, or re-run it with Ctrl+R.");
    }
    return "<div style='margin-bottom:3px'>" + parts.join("</div><div style='margin-bottom:3px'>") + "</div>";
}

} // namespace

ReviewPage::ReviewPage(RunDocument* document, VerdictBook* book, const QList<QAction*>& tools,
                       Exporter* exporter)
    : FindingsPage(document, new Document, "reviewPage", BilingualText::tr("Kernels to review"), exporter),
      shown_(new QComboBox),
      counts_(new ElidedLabel("muted")),
      reasons_(paragraph("bar")),
      verdict_(new VerdictBar(book)) {
    list()->setSelectionMode(QAbstractItemView::ExtendedSelection);
    shown_->setObjectName("reviewShown");
    shown_->setAccessibleName(tr("Kernels to list"));
    shown_->addItems({tr("All correct kernels"), tr("Faster than PyTorch"), tr("Without a verdict")});
    counts_->setObjectName("reviewCounts");
    QBoxLayout* top = row(nullptr, {}, 2);
    top->addWidget(shown_);
    top->addSpacing(8);
    top->addWidget(counts_, 1);
    for (QAction* tool : tools) {
        top->addWidget(toolButton(tool));
    }
    top->addWidget(exportTool());
    header()->addLayout(top);

    reasons_->setObjectName("reasons");
    reasons_->setTextFormat(Qt::RichText);
    reasons_->setTextInteractionFlags(Qt::TextBrowserInteraction);
    reasons_->setFocusPolicy(Qt::TabFocus);
    reasons_->setContentsMargins(9, 7, 9, 5);
    details()->addWidget(verdict_);
    details()->addWidget(reasons_);

    const auto focusList = [this] { list()->setFocus(); };
    connect(shown_, &QComboBox::currentIndexChanged, this, &ReviewPage::invalidate);
    connect(shown_, &QComboBox::activated, this, focusList);
    connect(verdict_, &VerdictBar::noteFinished, this, focusList);
    connect(verdict_, &VerdictBar::marked, this, [this] { step(1); });
    connect(reasons_, &QLabel::linkActivated, this,
            [this](const QString& line) { previewedText()->showLine(line.toInt()); });
    connect(&Theme::instance(), &Theme::changed, this, &ReviewPage::followSelection);
    connect(book, &VerdictBook::changeFailed, this, &ReviewPage::followSelection);
    connect(findings(), &Document::rowsChanged, this, &ReviewPage::selectRevisited);
    connect(book, &VerdictBook::revisited, this, [this](const QByteArray& kernel, const QString& task) {
        if (isVisible()) {
            revisited_ = {kernel, TaskId::parse(task)};
        }
    });
}

void ReviewPage::refresh() {
    job_.startWhenFree([this, filteredRun = document()->filteredRun(),
                        shown =
                            static_cast<Shown>(shown_->currentIndex())](const LatestJob::Context& context) {
        std::vector<Candidate> candidates = rankWins(*filteredRun.run, filteredRun.episodes, context.stop);
        std::erase_if(candidates, [shown](const Candidate& each) { return !isShown(each, shown); });
        return
            [this, counts = reviewCounts(candidates), table = makeReviewTable(filteredRun.run, candidates)] {
                counts_->setFullText(table->run->annotations.findings ? counts : QString());
                findings()->setTable(table);
            };
    });
}

void ReviewPage::selectRevisited() {
    if (const auto revisited = std::exchange(revisited_, {})) {
        if (const int row = table().rowOf(revisited->first, revisited->second); row != kNone) {
            list()->selectRow(findings()->model()->indexOf(static_cast<Row>(row)));
        }
    }
}

std::function<TablePointer()> ReviewPage::tableMaker() const {
    return [run = table().run, candidates = table().candidates] { return makeReviewTable(run, *candidates); };
}

QString ReviewPage::whyEmpty() const {
    if (!isStudied()) {
        return whyUnstudied();
    }
    switch (static_cast<Shown>(shown_->currentIndex())) {
    case Shown::Faster: return tr("No kernel here is known to be faster than PyTorch.");
    case Shown::NotJudged: return tr("No correct kernel here is without a verdict.");
    case Shown::All: break;
    }
    return tr("No episode here has a correct kernel.");
}

TextPlace ReviewPage::textOf(const Place& place) const {
    const Candidate& candidate = (*table().candidates)[place.row];
    const std::vector<Doubt> doubts = doubtsAbout(*table().run, *candidate.episode, *candidate.win);
    const auto pointing = std::ranges::find_if(doubts, [](const Doubt& each) { return !each.lines.empty(); });
    return {{table().run, candidate.episode, candidate.win->turn},
            TextPart::Code,
            pointing != doubts.end() ? pointing->lines.front() : kNone};
}

void ReviewPage::showDetails(const Place* place) {
    const Candidate* candidate = place != nullptr ? &(*table().candidates)[place->row] : nullptr;
    std::vector<const Candidate*> selected;
    for (const QItemSelectionRange& range : list()->selectionModel()->selection()) {
        for (int row = range.top(); range.left() == 0 && row <= range.bottom(); ++row) {
            selected.push_back(
                &(*table().candidates)[findings()->model()->placeOf(findings()->model()->index(row, 0)).row]);
        }
    }
    std::ranges::sort(selected);
    verdict_->setCandidates(selected);
    reasons_->setText(candidate != nullptr
                          ? reasonsHtml(doubtsAbout(*table().run, *candidate->episode, *candidate->win))
                          : QString());
}

} // namespace ks
