#include "views/run/run_page.h"

#include "models/rerun/model/sample.h"
#include "models/runs/analysis/caveats.h"
#include "models/runs/analysis/edits.h"
#include "models/runs/pages/report.h"
#include "models/runs/tables/run_table.h"
#include "views/common/document_view.h"
#include "views/common/filter_bar.h"
#include "views/common/format_title.h"
#include "views/common/label_dialog.h"
#include "views/common/layout_memory.h"
#include "views/common/notice.h"
#include "views/common/widgets.h"
#include "views/export/export_menus.h"
#include "views/figures/figures_page.h"
#include "views/figures/scoring_bar.h"
#include "views/run/baseline_bar.h"
#include "views/run/glyph_legend.h"
#include "views/run/load_banner.h"
#include "views/run/run_tabs.h"
#include "views/turns/turns_page.h"

#include <QBoxLayout>
#include <QMenu>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QSplitter>
#include <QStackedWidget>
#include <QToolButton>

namespace ks {
namespace {

/// The pages by the numbers under which they are stored.
constexpr std::array kStoredPages{RunTabs::Overview, RunTabs::Turns,    RunTabs::Errors,
                                  RunTabs::Review,   RunTabs::Search,   RunTabs::Figures,
                                  RunTabs::Training, RunTabs::Warnings, RunTabs::Edits};

} // namespace

RunPage::RunPage(RunDocument* document, Workspace* workspace, Exporter* exporter, QWidget* parent)
    : TabPage(parent),
      document_(document),
      exporter_(exporter),
      baselineBar_(new BaselineBar(document)),
      filterBar_(new FilterBar(document, tr("Filter, such as  stage:correct  speedup>1.5  softmax"))),
      tree_(new DocumentView(document)),
      legend_(new GlyphLegend),
      pages_(new RunTabs(document, workspace, exporter)),
      turns_(pages_->turns()),
      stack_(new QStackedWidget),
      failure_(new Notice(Notice::Look::Placeholder)) {
    // From the outside in, since a widget that gets a new parent has all of its children styled again.
    QBoxLayout* layout = column(this);
    layout->addWidget(baselineBar_);
    layout->addWidget(new LoadBanner(document));
    layout->addWidget(stack_, 1);
    stack_->addWidget(createExplorer());
    stack_->addWidget(createFailurePage());
    setFocusProxy(tree_);
    // Last among the children, so that it outlives the widgets that show it.
    document->setParent(this);

    createActions(workspace);
    connect(document, &RunDocument::labelChanged, this, &TabPage::changed);
    connectSelection();
    connect(document, &RunDocument::stateChanged, this, &RunPage::followState);
    connect(document, &Document::rowsChanged, this, &RunPage::followRows);
    connect(document->watch(), &RunWatch::changed, this, &TabPage::statusChanged);
    connect(turns_, &TurnsPage::tasksFolderRequested, this, &RunPage::tasksFolderRequested);
    connect(turns_, &TurnsPage::kernelChoiceRequested, this, &RunPage::kernelChoiceRequested);
}

QWidget* RunPage::createExplorer() {
    tree_->setObjectName("tree");
    tree_->setAccessibleName(tr("Episodes"));
    tree_->rememberColumnsAs("episodes");
    tree_->setHasFilterBar();
    tree_->addRowActions(turns_->editActions());
    tableMenu_ = tableExportMenu(tree_, exporter_, [this] {
        return [filteredRun = document_->filteredRun()](const std::stop_token&) {
            return ExportedTable{makeRunTable(filteredRun.run), tr("Episodes"), provenanceOf(filteredRun)};
        };
    });
    filterBar_->addButton(exportButton(tableMenu_));
    auto* left = new QWidget;
    setRole(left, "surface");
    QBoxLayout* leftLayout = column(left);
    leftLayout->addWidget(filterBar_);
    leftLayout->addWidget(tree_, 1);
    leftLayout->addWidget(legend_);

    constexpr int kTreeDigits = 48;
    QSplitter* splitter = listBesidePages(left, pages_, kTreeDigits, stack_);
    isSizedByUser_ = rememberSizes(splitter, "run");
    return splitter;
}

QWidget* RunPage::createFailurePage() {
    constexpr int kWidthInDigits = 80;
    failure_->setObjectName("failure");
    auto* box = new QWidget;
    box->setMaximumWidth(kWidthInDigits * fontMetrics().horizontalAdvance(u'0'));
    QBoxLayout* boxLayout = column(box);
    boxLayout->addStretch(2);
    boxLayout->addWidget(failure_);
    boxLayout->addStretch(3);
    connect(failure_, &Notice::buttonClicked, this, [this] {
        if (document_->failure().needsMapping) {
            Q_EMIT mappingRequested();
        } else {
            document_->reload(document_->options());
        }
    });

    auto* page = new QWidget;
    row(page)->addWidget(box);
    return page;
}

void RunPage::createActions(Workspace* workspace) {
    focusFilter_ = makeAction(this, "focusFilter", tr("Fi&lter"), Qt::CTRL | Qt::Key_L, [this] {
        showTree_->setChecked(true);
        filterBar_->startEditing();
    });
    showTree_ = makeAction(this, "showTree", tr("Tr&ee"), Qt::Key_F9, [] {});
    showTree_->setCheckable(true);
    showTree_->setChecked(true);
    connect(showTree_, &QAction::toggled, tree_->parentWidget(), &QWidget::setVisible);
    stepActions_ = {
        makeAction(this, "previousTurn", tr("Previous Turn"), Qt::ALT | Qt::Key_Left,
                   [this] { stepTurn(-1); }),
        makeAction(this, "nextTurn", tr("Next Turn"), Qt::ALT | Qt::Key_Right, [this] { stepTurn(1); }),
        makeAction(this, "previousEpisode", tr("Previous Episode"), Qt::ALT | Qt::Key_Up,
                   [this] { stepEpisode(-1); }),
        makeAction(this, "nextEpisode", tr("Next Episode"), Qt::ALT | Qt::Key_Down,
                   [this] { stepEpisode(1); })};
    report_ = makeAction(this, "exportReport", tr("&Export Report…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E,
                         [this] { exportRunReport(); });
    report_->setEnabled(false);
    dataset_ = makeAction(this, "exportDataset", tr("Export &Dataset…"), Qt::CTRL | Qt::SHIFT | Qt::Key_D,
                          [this] { Q_EMIT datasetRequested(); });
    dataset_->setEnabled(false);
    QAction* follow = makeAction(this, "follow", tr("&Follow the Log"), Qt::SHIFT | Qt::Key_F5, [] {});
    follow->setCheckable(true);
    connect(follow, &QAction::toggled, document_->watch(), &RunWatch::setEnabled);
    follow->setEnabled(!isSample(document_->path()));
    follow->setChecked(follow->isEnabled());
    runActions_ = {makeAction(this, "compareWith", tr("Compare &With…"), Qt::CTRL | Qt::Key_D,
                              [this] { Q_EMIT comparisonRequested(); }),
                   nullptr,
                   makeAction(this, "reload", tr("&Reload"), Qt::Key_F5,
                              [this] { document_->reload(document_->options()); }),
                   follow,
                   makeAction(this, "stopLoading", tr("&Cancel Loading"), Qt::CTRL | Qt::Key_Period,
                              [this] { document_->cancelReading(); }),
                   nullptr,
                   makeAction(this, "chooseBaseline", tr("Choose &Baseline…"), Qt::CTRL | Qt::Key_B,
                              [this] { baselineBar_->browse(); }),
                   makeAction(this, "editMapping", tr("Edit &Mapping…"), Qt::CTRL | Qt::Key_M,
                              [this] { Q_EMIT mappingRequested(); }),
                   makeAction(this, "editLabel", tr("&Name and Colour…"), Qt::Key_F2, [this, workspace] {
                       askForLabels(this, workspace, {{document_->labelKey(), title()}});
                   })};
}

QList<QAction*> RunPage::fileActions() const {
    return {report_, dataset_, tableMenu_->menuAction()};
}

QList<QAction*> RunPage::editActions() const {
    return QList<QAction*>{focusFilter_, nullptr} + pages_->editActions();
}

QList<QAction*> RunPage::viewActions() const {
    const QList<QAction*> separator{nullptr};
    return pages_->pageActions() + separator + stepActions_ + separator + turns_->viewActions() + separator +
           QList{showTree_} + tree_->viewActions();
}

TurnChoice RunPage::turnOnShow() const {
    return pages_->turnOnShow();
}

void RunPage::connectSelection() {
    const auto openIfEpisode = [this] {
        if (tree_->selectedRow().isValid() && !document_->model()->placeOf(tree_->selectedRow()).isGroup()) {
            pages_->showPage(RunTabs::Turns);
        }
    };
    connect(tree_->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this, openIfEpisode] {
        if (!selecting_) {
            shownRow_ = QModelIndex();
            showSelection();
            openIfEpisode();
        }
    });
    connect(tree_, &QTreeView::clicked, this, openIfEpisode);
    connect(pages_, &QTabWidget::currentChanged, this, &RunPage::showSelection);
    connect(pages_, &RunTabs::turnOnShowChanged, this, &TabPage::turnOnShowChanged);
    connect(pages_, &RunTabs::openRequested, this, &RunPage::openAt);
    connect(turns_, &TurnsPage::turnChosen, this, &RunPage::chooseTurn);
    connect(turns_, &TurnsPage::episodeStepRequested, this, &RunPage::stepEpisode);
    connect(filterBar_, &FilterBar::finished, tree_, qOverload<>(&QWidget::setFocus));
    tree_->setSidewaysStep([this](int direction) {
        if (pages_->currentIndex() != RunTabs::Turns || !tree_->selectedRow().isValid() ||
            document_->model()->placeOf(tree_->selectedRow()).isGroup()) {
            return false;
        }
        // Holding Right stops at the last turn; Left goes on to fold the tree.
        return stepTurn(direction) || direction > 0;
    });
}

void RunPage::followState() {
    const bool nothingToShow = document_->state() == RunDocument::State::Failed && !document_->run();
    if (nothingToShow) {
        const RunDocument::Failure& failure = document_->failure();
        failure_->setMessage(failure.message, failure.needsMapping ? tr("Make a Mapping…") : tr("Try Again"));
    }
    stack_->setCurrentIndex(nothingToShow ? 1 : 0);
    if (nothingToShow && document_->failure().needsMapping && isVisible() &&
        !std::exchange(hasProposedMapping_, true)) {
        Q_EMIT mappingRequested();
    }
}

void RunPage::followRows() {
    followState();
    report_->setEnabled(true);
    dataset_->setEnabled(true);
    const auto& table = static_cast<const RunTable&>(*document_->shownTable());
    legend_->setGlyphs(table.stages, table.flags);
    fitTree();
    showSelection();
    Q_EMIT statusChanged();
    if (!awaitedState_.isEmpty() && !document_->run()->logged->isPartial) {
        // Queued, so that the pages which this run offers are there.
        QMetaObject::invokeMethod(this, &RunPage::restoreAwaited, Qt::QueuedConnection);
    }
}

void RunPage::offerOnTurns(const QList<QAction*>& actions) {
    tree_->addRowActions(actions);
    turns_->setRerunAction(actions.first());
}

QJsonObject RunPage::state() const {
    if (!awaitedState_.isEmpty()) {
        return awaitedState_;
    }
    QJsonObject state{{"page", static_cast<int>(std::ranges::find(kStoredPages, pages_->currentIndex()) -
                                                kStoredPages.begin())},
                      {"tree", showTree_->isChecked()},
                      {"order", tree_->order()},
                      {"scoring", pages_->figures()->scoringBar()->state()}};
    if (const Episode* episode = turns_->episode()) {
        state["episode"] = episode->index;
        state["task"] = episode->task->text();
        state["turn"] = turns_->turn();
    }
    return state;
}

void RunPage::restore(const QJsonObject& state) {
    showTree_->setChecked(state["tree"].toBool(true));
    pages_->figures()->scoringBar()->restore(state["scoring"].toObject());
    awaitedState_ = state;
}

void RunPage::showTurn(const QString& task, int episode, int turn) {
    awaitedState_ = {
        {"page", 1}, {"order", tree_->order()}, {"task", task}, {"episode", episode}, {"turn", turn}};
    isStateAskedFor_ = true;
    if (!document_->run() || document_->run()->logged->isPartial) {
        return;
    }
    if (document_->model()->indexOf(static_cast<Row>(episode)).isValid() || document_->filter().isEmpty()) {
        restoreAwaited();
    } else {
        document_->setFilter({});
    }
}

void RunPage::restoreAwaited() {
    const QJsonObject state = std::exchange(awaitedState_, {});
    // The user may have gone elsewhere during a long load.
    const bool hasMoved = tree_->selectedRow().isValid() || pages_->currentIndex() != RunTabs::Overview;
    if (const bool isAskedFor = std::exchange(isStateAskedFor_, false);
        state.isEmpty() || (hasMoved && !isAskedFor)) {
        return;
    }
    tree_->restoreOrder(state["order"].toObject());
    const AnnotatedRunPointer run = document_->run();
    const auto row = static_cast<Row>(state["episode"].toInt(kNone));
    // The log may have been replaced since.
    if (row < run->episodes.size() && run->episodes[row]->task->text() == state["task"].toString()) {
        shownRow_ = document_->model()->indexOf(row);
        const int turn = state["turn"].toInt(kNone);
        chooseTurn(turn >= 0 && turn < run->episodes[row]->turnCount() ? turn : run->episodes[row]->bestTurn);
    }
    pages_->showPage(
        kStoredPages.at(std::min(static_cast<std::size_t>(state["page"].toInt()), kStoredPages.size() - 1)));
}

bool RunPage::isOpening() const {
    return !document_->isSettled();
}

/// To its names, and to its columns up to the flags. It only grows, so that nothing jumps while a log is
/// followed.
void RunPage::fitTree() {
    constexpr std::size_t kMostNamesMeasured = 200;
    constexpr int kLongestNameDigits = 26;
    const AnnotatedRunPointer run = document_->run();
    const Table& table = *document_->shownTable();
    const int digit = fontMetrics().horizontalAdvance(u'0');
    int name = 0;
    for (const auto& task : std::span(run->tasks).first(std::min(run->tasks.size(), kMostNamesMeasured))) {
        name = std::max(
            name, fontMetrics().horizontalAdvance(task->title().left(qsizetype{2} * kLongestNameDigits)));
    }
    int wanted =
        tree_->setLeastNameWidth(std::min(name + 3 * tree_->indentation(), kLongestNameDigits * digit));
    for (int section = 1; section <= table.columnIndex("flag"); ++section) {
        wanted += tree_->columnWidth(section);
    }
    wanted += tree_->verticalScrollBar()->sizeHint().width();
    if (auto* splitter = static_cast<QSplitter*>(pages_->parentWidget());
        !isSizedByUser_ && wanted > fittedWidth_) {
        fittedWidth_ = wanted;
        splitter->setSizes({wanted, std::max(1, splitter->width() - wanted)});
    }
}

void RunPage::exportRunReport() {
    exportReport(exporter_, title(),
                 [filteredRun = document_->filteredRun(),
                  scoring = pages_->figures()->scoringBar()->scoring(),
                  threshold = pages_->figures()->document()->threshold()](ReportOptions options) {
                     options.threshold = threshold;
                     return runReport(applyScoring(filteredRun, scoring), options);
                 });
}

TabPage::Status RunPage::status() const {
    const AnnotatedRunPointer run = document_->run();
    if (!run) {
        return {};
    }
    QString following;
    if (const RunWatch& watch = *document_->watch();
        watch.isEnabled() && document_->state() != RunDocument::State::Cancelled) {
        following =
            (watch.waitsForLine() ? tr("following; the last line is still being written") : tr("following"));
    }
    return {document_->countText(),
            run->warnings.size(),
            {following, run->info.poolsModels ? tr("several models") : run->info.model,
             run->info.hardware.join(", "), shownFormatTitle(run->info.formatTitle)}};
}

void RunPage::showWarnings() {
    pages_->showPage(RunTabs::Warnings);
}

void RunPage::select(const QModelIndex& index) {
    const QScopedValueRollback selecting(selecting_, true);
    tree_->selectRow(index);
}

/// An episode opens at the edit that gained most, or else at its best turn; a group, at its best episode.
void RunPage::showSelection() {
    const TreeModel& model = *document_->model();
    if (!tree_->selectedRow().isValid() && pages_->currentIndex() == RunTabs::Turns) {
        select(model.neighbourRow({}, 1));
    }
    if (!tree_->selectedRow().isValid()) {
        shownRow_ = QModelIndex();
        turns_->showNothing(document_->run() ? tr("No episode matches the filter.") : QString());
        return;
    }
    const Place place = model.placeOf(tree_->selectedRow());
    const AnnotatedRunPointer run = document_->run();
    const Episode* episode = run->episodes[place.row];
    const bool staysOnTurn = shownRow_ == model.indexOf(place.row) && turns_->turn() != kNone &&
                             turns_->turn() < episode->turnCount();
    const int decisive = staysOnTurn ? turns_->turn() : TurnSpeeds(*run, *episode).decisiveTurn();
    const int usualTurn = decisive != kNone ? decisive : episode->bestTurn;
    shownRow_ = model.indexOf(place.row);
    turns_->showTurn(run, episode, place.detail != kNone ? place.detail : usualTurn);
}

void RunPage::openAt(const TextPlace& place) {
    const QModelIndex episode = document_->model()->indexOf(static_cast<Row>(place.choice.episode->index));
    // A list of findings can lag a moment behind the tree.
    if (place.choice.run->logged->loadId == document_->run()->logged->loadId && episode.isValid()) {
        shownRow_ = episode;
        chooseTurn(place.choice.turn);
        place.isEdit ? turns_->showEdit() : turns_->showLine(place.part, place.line);
        tree_->setFocus();
    }
}

void RunPage::chooseTurn(int turn) {
    if (!shownRow_.isValid()) {
        return;
    }
    const Row row = document_->model()->placeOf(shownRow_).row;
    const QModelIndex episode = document_->model()->indexOf(row);
    select(tree_->isExpanded(episode) ? document_->model()->indexOf(row, turn) : episode);
    turns_->showTurn(document_->run(), document_->run()->episodes[row], turn);
    pages_->showPage(RunTabs::Turns);
}

bool RunPage::stepTurn(int direction) {
    const int turn = turns_->turn() + direction;
    const bool exists = turns_->episode() != nullptr && turn >= 0 && turn < turns_->episode()->turnCount();
    if (exists) {
        chooseTurn(turn);
    }
    return exists;
}

void RunPage::stepEpisode(int direction) {
    if (const QModelIndex next = document_->model()->neighbourRow(tree_->selectedRow(), direction);
        next.isValid()) {
        select(next);
        showSelection();
        pages_->showPage(RunTabs::Turns);
    }
}

} // namespace ks
