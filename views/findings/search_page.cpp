#include "views/findings/search_page.h"

#include "models/runs/tables/hit_table.h"
#include "views/common/document_view.h"
#include "views/common/icons.h"
#include "views/common/widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>

namespace ks {

SearchPage::SearchPage(RunDocument* document, Exporter* exporter)
    : FindingsPage(document, new RunSearch(nullptr), "searchPage", BilingualText::tr("Search hits"),
                   exporter),
      text_(new QLineEdit),
      parts_(new QComboBox),
      regex_(new QCheckBox(tr("Regex"))),
      matchCase_(new QCheckBox(tr("Match case"))),
      status_(paragraph("muted")),
      progress_(new QProgressBar),
      cancel_(new QPushButton(tr("Cancel"))) {
    text_->setObjectName("searchText");
    text_->setAccessibleName(tr("Search for"));
    text_->setPlaceholderText(tr("Search code, feedback and replies"));
    text_->addAction(themedIcon("find"), QLineEdit::LeadingPosition);
    text_->installEventFilter(this);
    parts_->setObjectName("searchParts");
    parts_->setAccessibleName(tr("Search in"));
    parts_->addItem(tr("All text"));
    for (const TextPart part : kSearchedParts) {
        parts_->addItem(partTitle(part));
    }
    regex_->setObjectName("searchRegex");
    matchCase_->setObjectName("searchCase");
    status_->setObjectName("searchStatus");
    cancel_->setObjectName("cancelSearch");
    progress_->setTextVisible(false);
    layOutHeader();
    setFocusProxy(text_);

    typingPause_.setSingleShot(true);
    typingPause_.setInterval(std::chrono::milliseconds(250));
    connect(&typingPause_, &QTimer::timeout, this, &SearchPage::apply);
    connect(text_, &QLineEdit::textChanged, &typingPause_, qOverload<>(&QTimer::start));
    connect(parts_, &QComboBox::currentIndexChanged, this, &SearchPage::apply);
    connect(regex_, &QCheckBox::toggled, this, &SearchPage::apply);
    connect(matchCase_, &QCheckBox::toggled, this, &SearchPage::apply);
    connect(cancel_, &QPushButton::clicked, search(), &RunSearch::cancel);
    connect(search(), &RunSearch::stateChanged, this, &SearchPage::followState);
    followState();
}

void SearchPage::layOutHeader() {
    QBoxLayout* query = row(nullptr, {}, 8);
    query->addWidget(text_, 1);
    for (QWidget* part : std::initializer_list<QWidget*>{parts_, regex_, matchCase_, exportTool()}) {
        query->addWidget(part);
    }
    QBoxLayout* state = row(nullptr, {}, 8);
    state->addWidget(status_, 2);
    state->addWidget(progress_, 1);
    state->addWidget(cancel_);
    // The list must not jump when the button comes and goes.
    state->addStrut(parts_->sizeHint().height() + 4);
    header()->addLayout(query);
    header()->addLayout(state);
}

void SearchPage::refresh() {
    FilteredRun filteredRun = document()->filteredRun();
    search()->setEpisodes(filteredRun.run, std::move(filteredRun.episodes));
}

void SearchPage::apply() {
    typingPause_.stop();
    const std::span<const TextPart> all = kSearchedParts;
    const auto parts = parts_->currentIndex() == 0
                           ? all
                           : all.subspan(static_cast<std::size_t>(parts_->currentIndex() - 1), 1);
    search()->setQuery({text_->text(), regex_->isChecked(), matchCase_->isChecked()},
                       {parts.begin(), parts.end()});
}

void SearchPage::followState() {
    const RunSearch::State state = search()->state();
    const bool isFiltered = !document()->shownFilter().trimmed().isEmpty();
    status_->setText(state == RunSearch::State::Done && isFiltered
                         ? tr("%1 that the filter selects").arg(search()->statusText())
                         : search()->statusText());
    setStyleProperty(status_, "role", state == RunSearch::State::Failed ? "error" : "muted");
    progress_->setValue(static_cast<int>(search()->shareDone() * progress_->maximum()));
    progress_->setVisible(state == RunSearch::State::Searching);
    cancel_->setVisible(state == RunSearch::State::Searching);
    followEmptiness();
}

std::function<TablePointer()> SearchPage::tableMaker() const {
    return [run = table().run, hits = table().hits] { return makeHitTable(run, *hits); };
}

QString SearchPage::whyEmpty() const {
    if (search()->state() == RunSearch::State::Idle) {
        return tr("Hits appear here as they are found.\nTo keep only the episodes that have one, type "
                  "code:TEXT or error:TEXT in the filter.");
    }
    return search()->state() == RunSearch::State::Done ? tr("Nothing was found.") : QString();
}

TextPlace SearchPage::textOf(const Place& place) const {
    const SearchHit& hit = (*table().hits)[place.row];
    return {{table().run, hit.episode, hit.turn}, hit.part, hit.line};
}

bool SearchPage::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0) {
    case Qt::Key_Down: step(1); [[fallthrough]];
    case Qt::Key_Return:
    case Qt::Key_Enter:
        apply();
        if (list()->isVisible()) {
            list()->setFocus();
        }
        return true;
    case Qt::Key_Escape:
        search()->state() == RunSearch::State::Searching ? search()->cancel() : text_->clear();
        return true;
    default: return false;
    }
}

} // namespace ks
