#include "views/findings/errors_page.h"

#include "models/core/format.h"
#include "models/core/strings.h"
#include "models/table/filter_terms.h"
#include "views/common/icons.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"

#include <QBoxLayout>
#include <QPushButton>

namespace ks {

ErrorsPage::ErrorsPage(RunDocument* document, Exporter* exporter)
    : FindingsPage(document, new Document, "errorsPage", BilingualText::tr("Failures by cause"), exporter),
      headline_(paragraph()),
      breakdown_(paragraph("muted")),
      cause_(paragraph()),
      meaning_(paragraph("muted")),
      filter_(new QPushButton(tr("Filter to These"))) {
    headline_->setObjectName("errorsHeadline");
    setScaledFont(headline_, 1.15, QFont::DemiBold);
    QBoxLayout* top = row(nullptr, {}, 8);
    top->addWidget(headline_, 1);
    top->addWidget(exportTool(), 0, Qt::AlignTop);
    QBoxLayout* flags = row(nullptr, {}, 6);
    for (std::size_t index = 0; const Flag flag : kTurnFlags) {
        auto* button = flagButtons_.at(index++) = new QPushButton;
        button->setObjectName(flagKey(flag));
        button->setIcon(themedIcon(QStringLiteral("flag-") + flagKey(flag)));
        const QString term = QStringLiteral("flag:") + flagKey(flag);
        button->setToolTip(tr("Filters to %1").arg(term));
        // Three of them must not set the least width of the window.
        button->setMinimumWidth(1);
        connect(button, &QPushButton::clicked, this, [this, term] { narrowTo(term); });
        flags->addWidget(button);
        button->hide();
    }
    flags->addStretch();
    header()->addLayout(top);
    header()->addWidget(breakdown_);
    header()->addLayout(flags);
    details()->addWidget(createCauseBar());
    connect(findings(), &Document::rowsChanged, this, &ErrorsPage::showCounts);
}

QWidget* ErrorsPage::createCauseBar() {
    cause_->setObjectName("cause");
    filter_->setObjectName("filterToCause");
    filter_->setToolTip(tr("Leaves the episodes with this cause in the tree."));
    connect(filter_, &QPushButton::clicked, this, [this] { narrowTo(causeTerm_); });
    auto* bar = new QWidget;
    setRole(bar, "bar");
    QBoxLayout* words = column(nullptr, {}, 3);
    words->addWidget(cause_);
    words->addWidget(meaning_);
    QBoxLayout* layout = row(bar, {12, 7, 8, 8}, 12);
    layout->addLayout(words, 1);
    layout->addWidget(filter_, 0, Qt::AlignTop);
    return bar;
}

void ErrorsPage::narrowTo(const QString& term) {
    document()->setFilter(narrowFilter(document()->filterInForce(), term));
}

void ErrorsPage::refresh() {
    job_.startWhenFree([this, filteredRun = document()->filteredRun()](const LatestJob::Context& context) {
        return [this, table = makeErrorTable(filteredRun.run,
                                             groupErrors(*filteredRun.run, filteredRun.episodes,
                                                         context.stop))] { findings()->setTable(table); };
    });
}

void ErrorsPage::showCounts() {
    const ErrorGroups& errors = *table().errors;
    headline_->setText(table().run->annotations.findings ? errors.headline() : QString());
    breakdown_->setText(errors.breakdown());
    breakdown_->setVisible(!breakdown_->text().isEmpty());
    for (std::size_t index = 0; const int turns : errors.flaggedTurns) {
        flagButtons_.at(index)->setText(
            tr("%1: %2").arg(flagTitle(kTurnFlags.at(index)), formatCount(turns)));
        flagButtons_.at(index++)->setVisible(turns > 0);
    }
}

std::function<TablePointer()> ErrorsPage::tableMaker() const {
    return [run = table().run, errors = table().errors] { return makeErrorTable(run, *errors); };
}

QString ErrorsPage::whyEmpty() const {
    if (!isStudied()) {
        return whyUnstudied();
    }
    return document()->shownRows()->empty() ? tr("No episode matches the filter.")
                                            : tr("There are no failures to group.");
}

TextPlace ErrorsPage::textOf(const Place& place) const {
    const auto& [episode, failure] =
        table().errors->groups[place.row].members[static_cast<std::size_t>(std::max(place.detail, 0))];
    return {{table().run, episode, failure->turn},
            failure->isTry ? TextPart::FailedTries : TextPart::Feedback,
            failure->line};
}

void ErrorsPage::showDetails(const Place* place) {
    const ErrorGroup group = place != nullptr ? table().errors->groups[place->row] : ErrorGroup();
    cause_->setText(withBidiShown(group.title));
    meaning_->setText(group.meaning);
    meaning_->setVisible(!group.meaning.isEmpty());
    causeTerm_ = place != nullptr ? group.term() : QString();
    filter_->setEnabled(place != nullptr);
}

} // namespace ks
