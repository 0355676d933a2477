#include "views/benchmark/benchmark_page.h"

#include "models/benchmarks/pages/report.h"
#include "models/logs/open_log.h"
#include "models/table/filter_terms.h"
#include "models/table/warning_table.h"
#include "views/benchmark/benchmark_controls.h"
#include "views/common/filter_bar.h"
#include "views/common/format_title.h"
#include "views/common/frozen_columns.h"
#include "views/common/layout_memory.h"
#include "views/common/notice.h"
#include "views/common/progress_row.h"
#include "views/common/steady_tab_widget.h"
#include "views/common/widgets.h"
#include "views/dashboard/dashboard_view.h"
#include "views/export/export_menus.h"

#include <QBoxLayout>
#include <QMenu>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QSplitter>
#include <QTabBar>
#include <QToolButton>

#include <ranges>

namespace ks {
namespace {

using Kind = BenchmarkLog::Kind;

int listDigitsFor(const BenchmarkTable& shown) {
    if (shown.isComparison()) {
        return 82;
    }
    return shown.is(Kind::Curves) ? 66 : 44;
}

/// A history's newest snapshot is its last column, and stays in sight until the user scrolls away.
void stayAtEnd(QScrollBar* bar) {
    bar->setValue(bar->maximum());
    QObject::connect(bar, &QScrollBar::rangeChanged, bar, [bar, end = bar->maximum()](int, int now) mutable {
        if (bar->value() >= std::exchange(end, now)) {
            bar->setValue(now);
        }
    });
}

TablePointer warningsOf(const BenchmarkTable& shown) {
    std::vector<Warning> all = shown.logs.front()->warnings;
    if (shown.logs.back() != shown.logs.front()) {
        std::ranges::copy(shown.logs.back()->warnings, std::back_inserter(all));
    }
    return warningTable(all, shown.isComparison() ? QString() : shown.logs.front()->path);
}

} // namespace

BenchmarkPage::BenchmarkPage(BenchmarkDocument* document, Exporter* exporter, QWidget* parent)
    : TabPage(parent),
      document_(document),
      exporter_(exporter),
      warnings_(new Document(this)),
      progress_(new ProgressRow),
      problem_(new Notice(Notice::Look::Warning)),
      doubts_(new Notice(Notice::Look::Warning)),
      failure_(new Notice(Notice::Look::Placeholder)),
      controls_(new BenchmarkControls(document)),
      filterBar_(new FilterBar(document, {})),
      tree_(new DocumentView(document)),
      pages_(new SteadyTabWidget) {
    problem_->setObjectName("loadNotice");
    doubts_->setObjectName("comparisonWarnings");
    failure_->setObjectName("failure");
    auto* list = new QWidget;
    splitter_ = listBesidePages(list, pages_, 0);
    QBoxLayout* layout = column(this);
    for (QWidget* strip : std::initializer_list<QWidget*>{progress_, problem_, controls_, doubts_}) {
        layout->addWidget(strip);
    }
    layout->addWidget(splitter_, 1);
    layout->addWidget(failure_, 1);
    addList(list);
    addPages();
    createActions();
    setFocusProxy(tree_);
    // Last among the children, so that it outlives the widgets that show it.
    document->setParent(this);

    connect(progress_, &ProgressRow::cancelled, document, &BenchmarkDocument::cancelLoad);
    for (const Notice* notice : {problem_, failure_}) {
        connect(notice, &Notice::buttonClicked, document, &BenchmarkDocument::reload);
    }
    connect(document, &BenchmarkDocument::stateChanged, this, &BenchmarkPage::followState);
    connect(document, &Document::rowsChanged, this, &BenchmarkPage::followRows);
    followState();
}

void BenchmarkPage::addList(QWidget* list) {
    tree_->setObjectName("tree");
    tree_->setHasFilterBar();
    tableMenu_ = tableExportMenu(tree_, exporter_, [this] {
        return [shown = document_->benchmarkTable(),
                filter = document_->shownFilter()](const std::stop_token& stop) {
            const BenchmarkTablePointer table = shown->anew(stop);
            return ExportedTable{table, table->rowsTitle, table->provenance(filter)};
        };
    });
    filterBar_->addButton(exportButton(tableMenu_));
    setRole(list, "surface");
    QBoxLayout* layout = column(list);
    layout->addWidget(filterBar_);
    layout->addWidget(tree_, 1);
    connect(filterBar_, &FilterBar::finished, tree_, qOverload<>(&QWidget::setFocus));
    connect(tree_->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (!selecting_ && tree_->selectedRow().isValid()) {
            showSelection();
            showPage(DetailTab);
        }
    });
    connect(tree_, &QTreeView::clicked, this, [this] { showPage(DetailTab); });
}

void BenchmarkPage::addPages() {
    pages_->setObjectName("pages");
    pages_->tabBar()->setAccessibleName(tr("Pages"));
    const auto addDashboard = [this](const char* name, auto changed, auto dashboard) {
        auto* view = new DashboardView(exporter_);
        view->setObjectName(name);
        pages_->addTab(view, {});
        connect(document_, changed, view, [this, view, dashboard] {
            view->setRemedy(document_->shownRows()->empty() && !document_->filter().isEmpty()
                                ? tr("Clear the Filter")
                                : QString());
            view->setDashboard((document_->*dashboard)());
        });
        connect(view, &DashboardView::remedyRequested, this, [this] { document_->setFilter({}); });
        connect(view, &DashboardView::filterRequested, this, [this](const QString& terms) {
            document_->setFilter(narrowFilter(document_->filterInForce(), terms));
        });
        connect(view, &DashboardView::rowRequested, this, [this](int row) {
            tree_->selectRow(document_->model()->indexOf(static_cast<Row>(row)));
            showPage(DetailTab);
        });
    };
    addDashboard("overviewDashboard", &BenchmarkDocument::overviewChanged, &BenchmarkDocument::overview);
    addDashboard("detailDashboard", &BenchmarkDocument::detailChanged, &BenchmarkDocument::detail);
    auto* warningList = new DocumentView(warnings_);
    warningList->setObjectName("warnings");
    warningList->setAccessibleName(tr("Warnings"));
    tableExportMenu(warningList, exporter_, [this] {
        return [shown = document_->benchmarkTable()](const std::stop_token&) {
            return ExportedTable{warningsOf(*shown), tr("Warnings"), {{shown->title()}}};
        };
    });
    pages_->addTab(warningList, {});
    connect(pages_, &QTabWidget::currentChanged, this, &BenchmarkPage::showSelection);
}

void BenchmarkPage::createActions() {
    report_ =
        makeAction(this, "exportReport", tr("&Export Report…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E, [this] {
            exportReport(exporter_, title(),
                         [shown = document_->benchmarkTable(),
                          filter = document_->shownFilter()](const ReportOptions& options) {
                             return benchmarkReport(shown->anew(options.stop), filter, options);
                         });
        });
    report_->setEnabled(false);
    useAsReference_ = makeAction(this, "useAsReference", tr("Use This Snapshot as the &Reference"),
                                 Qt::CTRL | Qt::Key_G, [this] {
                                     BenchmarkOptions options = document_->options();
                                     options.reference = currentSnapshot();
                                     document_->setOptions(options);
                                 });
    useAsReference_->setVisible(false);
    tree_->addRowActions({useAsReference_});
    connect(tree_->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this] { useAsReference_->setEnabled(!currentSnapshot().isEmpty()); });
    editActions_ = {makeAction(this, "focusFilter", tr("Fi&lter"), Qt::CTRL | Qt::Key_L,
                               [this] { filterBar_->startEditing(); }),
                    makeAction(this, "focusControls", tr("&Controls"), Qt::CTRL | Qt::Key_K,
                               [this] { controls_->setFocus(Qt::ShortcutFocusReason); }),
                    useAsReference_};

    viewActions_ = {
        makeAction(this, "showOverview", tr("Overview"), Qt::CTRL | Qt::Key_1,
                   [this] { showPage(OverviewTab); }),
        makeAction(this, "showDetail", tr("Selection"), Qt::CTRL | Qt::Key_2,
                   [this] { showPage(DetailTab); }),
        makeAction(this, "showWarnings", tr("&Warnings"), Qt::CTRL | Qt::Key_3, [this] { showWarnings(); }),
        nullptr};
    viewActions_ += tree_->viewActions();
    runActions_ = {document_->sources().size() == 1
                       ? makeAction(this, "compareWith", tr("Compare &With…"), Qt::CTRL | Qt::Key_D,
                                    [this] { Q_EMIT comparisonRequested(); })
                       : makeAction(
                             this, "swapSides", tr("&Swap A and B"), Qt::CTRL | Qt::SHIFT | Qt::Key_X,
                             [this] { document_->swapSides(); }, "swap"),
                   nullptr,
                   makeAction(this, "reload", tr("&Reload"), Qt::Key_F5, [this] { document_->reload(); }),
                   makeAction(this, "stopLoading", tr("&Cancel Loading"), Qt::CTRL | Qt::Key_Period,
                              [this] { document_->cancelLoad(); }),
                   nullptr};
}

QString BenchmarkPage::title() const {
    QStringList titles;
    for (const QStringList& paths : document_->sources()) {
        titles << (paths.size() > 1 ? tr("Leaderboard") : runTitle(paths.first()));
    }
    return titles.join(" ↔ ");
}

QString BenchmarkPage::location() const {
    const std::vector<QStringList>& sources = document_->sources();
    const QString first = sources.front().join(u'\n');
    return sources.size() == 1 ? first : tr("A: %1\nB: %2").arg(first, sources.back().join(u'\n'));
}

QList<QAction*> BenchmarkPage::fileActions() const {
    return {report_, tableMenu_->menuAction()};
}

TabPage::Status BenchmarkPage::status() const {
    const BenchmarkTablePointer shown = document_->benchmarkTable();
    if (!shown) {
        return {};
    }
    const BenchmarkLog& log = *shown->logs.front();
    const auto rows = static_cast<int>(shown->rowCount);
    Status status{tr("%Ln measurement(s)", nullptr, rows),
                  warningCount_,
                  {document_->isFollowing() ? tr("following") : QString(), log.host,
                   shownFormatTitle(log.formatTitle)}};
    if (shown->isComparison()) {
        status.counts = tr("%Ln case(s)", nullptr, rows);
    } else if (shown->is(Kind::History)) {
        status.counts =
            tr("%1, %2").arg(tr("%Ln snapshot(s)", nullptr, static_cast<int>(log.snapshots.size())),
                             tr("%Ln size(s)", nullptr, rows));
        status.origin.prepend(shown->origin.about.value(1));
    }
    if (const std::size_t count = document_->shownRows()->size(); count < shown->rowCount) {
        status.counts = tr("%1, %L2 shown").arg(status.counts).arg(count);
    }
    return status;
}

void BenchmarkPage::showPage(Page page) {
    if (pages_->isTabVisible(page)) {
        pages_->setCurrentIndex(page);
    }
}

void BenchmarkPage::showWarnings() {
    showPage(WarningsTab);
}

void BenchmarkPage::followState() {
    const bool hasContent = document_->benchmarkTable() != nullptr;
    const QString problem = document_->problem();
    progress_->showProgress(document_->isLoading(), document_->shareLoaded());
    problem_->setMessage(hasContent ? problem : QString(), tr("Reload"));
    failure_->setMessage(problem, problem.isEmpty() ? QString() : tr("Try Again"));
    failure_->setVisible(!hasContent);
    splitter_->setVisible(hasContent);
}

void BenchmarkPage::followRows() {
    const BenchmarkTablePointer shown = document_->benchmarkTable();
    followState();
    if (!report_->isEnabled()) {
        report_->setEnabled(true);
        arrangeFor(*shown);
    }
    pages_->setTabText(DetailTab, shown->detailTitle);
    if (pages_->isTabVisible(DetailTab) == shown->detailTitle.isEmpty()) {
        pages_->setTabVisible(DetailTab, !shown->detailTitle.isEmpty());
    }
    viewActions_[DetailTab]->setText(shown->detailTitle);
    viewActions_[DetailTab]->setVisible(!shown->detailTitle.isEmpty());
    doubts_->setMessage(shown->isComparison() ? shown->origin.warnings.join(u'\n') : QString());
    followWarnings(*shown);
    restoreSelection();
    if (const QJsonObject state = std::exchange(awaitedState_, {}); !state.isEmpty()) {
        tree_->restoreOrder(state["order"].toObject());
        showPage(static_cast<Page>(std::clamp(state["page"].toInt(), 0, pages_->count() - 1)));
    }
    showSelection();
    Q_EMIT statusChanged();
    // The menus are refilled for this, so not each time that a followed log grows.
    if (announcedTitle_ != title()) {
        announcedTitle_ = title();
        Q_EMIT changed();
    }
}

QJsonObject BenchmarkPage::state() const {
    if (!awaitedState_.isEmpty()) {
        return awaitedState_;
    }
    return {{"page", pages_->currentIndex()},
            {"order", tree_->order()},
            {"row", wanted_},
            {"is_group", wantsGroup_}};
}

void BenchmarkPage::restore(const QJsonObject& state) {
    wanted_ = state["row"].toString();
    wantsGroup_ = state["is_group"].toBool();
    awaitedState_ = state;
}

bool BenchmarkPage::isOpening() const {
    return document_->isLoading();
}

void BenchmarkPage::arrangeFor(const BenchmarkTable& shown) {
    tree_->setAccessibleName(shown.rowsTitle);
    pages_->setTabText(OverviewTab, shown.overviewTitle);
    viewActions_[OverviewTab]->setText(shown.overviewTitle);
    if (!shown.isComparison()) {
        new FrozenColumns(tree_, shown.is(Kind::History) ? 3 : 2);
    }
    if (shown.is(Kind::History)) {
        stayAtEnd(tree_->horizontalScrollBar());
        filterBar_->setPlaceholder(
            tr("Search kernels, or filter, such as  status:regressed  change>20%  x>4096"));
        splitter_->setOrientation(Qt::Vertical);
        splitter_->setStretchFactor(0, 1);
        splitter_->setSizes({height() * 46 / 100, height() * 54 / 100});
        useAsReference_->setVisible(true);
        useAsReference_->setEnabled(false);
    } else {
        filterBar_->setPlaceholder(shown.isComparison()
                                       ? tr("Filter, such as  status:regressed  metric:speed")
                                       : tr("Filter, such as  metric:%1  value>1")
                                             .arg(shown.logs.front()->metrics.empty()
                                                      ? QStringLiteral("reward")
                                                      : shown.logs.front()->metrics.front().name));
        const int width = listDigitsFor(shown) * fontMetrics().horizontalAdvance(u'0');
        splitter_->setSizes({width, std::max(width, this->width() - width)});
    }
    const QString kind = shown.isComparison() ? "pairs" : shown.logs.front()->formatKey;
    rememberSizes(splitter_, kind);
    tree_->rememberColumnsAs(kind);
    if (isVisible()) {
        tree_->setFocus();
    }
}

void BenchmarkPage::followWarnings(const BenchmarkTable& shown) {
    if (std::exchange(warnedLogs_, shown.logs) == shown.logs) {
        return;
    }
    const TablePointer all = warningsOf(shown);
    warningCount_ = all->rowCount;
    warnings_->setTable(all);
    pages_->setTabText(WarningsTab, tr("Warnings (%L1)").arg(warningCount_));
    if (pages_->isTabVisible(WarningsTab) == (warningCount_ == 0)) {
        pages_->setTabVisible(WarningsTab, warningCount_ > 0);
    }
}

void BenchmarkPage::select(const QModelIndex& index) {
    const QScopedValueRollback selecting(selecting_, true);
    tree_->selectRow(index);
}

void BenchmarkPage::restoreSelection() {
    // The search runs on the window's thread, so it is bounded.
    constexpr std::size_t kMostRowsSearched = 20'000;
    const TreeModel& model = *document_->model();
    const BenchmarkTablePointer shown = document_->benchmarkTable();
    if (const QModelIndex kept = tree_->selectedRow();
        kept.isValid() && (wantsGroup_ || shown->identity(model.placeOf(kept).row) == wanted_)) {
        return;
    }
    if (wanted_.isEmpty()) {
        return;
    }
    for (const Row row : *document_->shownRows() | std::views::take(kMostRowsSearched)) {
        if (shown->identity(row) == wanted_) {
            const QModelIndex index = model.indexOf(row);
            select(wantsGroup_ && index.parent().isValid() ? index.parent() : index);
            return;
        }
    }
    select({});
}

/// Without a selection, the dashboard of one shows the first line of the tree.
void BenchmarkPage::showSelection() {
    const TreeModel& model = *document_->model();
    if (!tree_->selectedRow().isValid() && pages_->currentIndex() == DetailTab &&
        document_->benchmarkTable()) {
        select(model.index(0, 0));
    }
    if (!tree_->selectedRow().isValid()) {
        document_->setSelection({});
        return;
    }
    const Place place = model.placeOf(tree_->selectedRow());
    wanted_ = document_->benchmarkTable()->identity(place.row);
    wantsGroup_ = place.isGroup();
    document_->setSelection({place.rows.begin(), place.rows.end()});
}

QString BenchmarkPage::currentSnapshot() const {
    const QModelIndex current = tree_->currentIndex();
    const BenchmarkTablePointer shown = document_->benchmarkTable();
    if (!current.isValid() || !shown->is(Kind::History)) {
        return {};
    }
    // An unlisted snapshot's column has a star after its name.
    const QString title = document_->model()->columnAt(current.column()).title;
    for (const Snapshot& snapshot : shown->logs.front()->snapshots) {
        if (!snapshot.isGap() && title == (snapshot.isUnlisted ? snapshot.name + u'*' : snapshot.name)) {
            return snapshot.name;
        }
    }
    return {};
}

} // namespace ks
