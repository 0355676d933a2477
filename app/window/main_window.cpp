#include "app/window/main_window.h"

#include "app/window/compare_dialog.h"
#include "app/window/numbers_switch.h"
#include "app/window/rerun_dock.h"
#include "app/window/tab_keeper.h"
#include "app/window/tab_status_bar.h"
#include "models/code/sequence_diff.h"
#include "models/core/paths.h"
#include "models/core/strings.h"
#include "views/common/dialogs.h"
#include "views/common/icons.h"
#include "views/common/layout_memory.h"
#include "views/common/notice.h"
#include "views/common/widgets.h"
#include "views/compare/compare_page.h"
#include "views/export/exporter.h"
#include "views/figures/leaderboard_page.h"
#include "views/figures/scoring_bar.h"
#include "views/run/baseline_bar.h"
#include "views/run/run_page.h"
#include "views/welcome/welcome_page.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QMimeData>
#include <QPointer>
#include <QScreen>
#include <QStackedWidget>
#include <QTabBar>
#include <QTabWidget>
#include <QToolButton>

namespace ks {
namespace {

/// Qt would shorten all tabs alike, and so leave nothing of the short names.
QString tabTitle(const QString& title) {
    constexpr qsizetype kLongest = 44;
    return title.size() <= kLongest ? title : title.left(kLongest / 2) + u'…' + title.right(kLongest / 2 - 1);
}

QStringList localPathsOf(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            paths << url.toLocalFile();
        }
    }
    return paths;
}

} // namespace

MainWindow::MainWindow() {
    applyLook();
    LayoutMemory::instance().replaceAll(settings_.layout());
    workspace_.setTasksFolder(settings_.tasksFolder());
    setWindowIcon(applicationIcon());
    setAcceptDrops(true);
    resize(QSize(1440, 900).boundedTo(screen()->availableSize()));

    stack_ = new QStackedWidget;
    tabs_ = new QTabWidget;
    status_ = new TabStatusBar;
    exporter_ = new Exporter(&workspace_);
    status_->addWidget(exporter_);
    tabs_->tabBar()->setObjectName("documentTabs");
    tabs_->setMovable(true);
    numbers_ = new NumbersSwitch(&workspace_);
    tabs_->setCornerWidget(numbers_);
    tabs_->tabBar()->setAccessibleName(tr("Open logs"));
    tabs_->tabBar()->setContextMenuPolicy(Qt::CustomContextMenu);
    keeper_ = new TabKeeper(&settings_, tabs_, recordOf, this);
    heldBack_ = new Notice(Notice::Look::Warning);
    heldBack_->setObjectName("heldBack");
    showSettings_ = makeAction(
        this, "showSettings", tr("Se&ttings…"), Qt::CTRL | Qt::Key_Comma, [this] { editSettings(); },
        "sliders");
    reruns_ = new RerunDock(this, &settings_, &workspace_, exporter_, showSettings_, [this] {
        return currentTab() != nullptr ? currentTab()->turnOnShow() : TurnChoice();
    });
    createMenus();
    setCentralWidget(new QWidget);
    QBoxLayout* layout = column(centralWidget());
    layout->addWidget(heldBack_);
    layout->addWidget(stack_, 1);
    stack_->addWidget(welcome_);
    stack_->addWidget(tabs_);
    setStatusBar(status_);

    connect(tabs_, &QTabWidget::currentChanged, this, &MainWindow::followCurrentTab);
    connect(tabs_->tabBar(), &QWidget::customContextMenuRequested, this, &MainWindow::showTabMenu);
    connect(welcome_, &WelcomePage::openRequested, this, [this](const QString& path) { open(path); });
    connect(status_, &TabStatusBar::warningsRequested, this, [this] { currentTab()->showWarnings(); });
    connect(reruns_, &RerunDock::tasksFolderRequested, this, &MainWindow::chooseTasksFolder);
    connect(reruns_->desk(), &BatchDesk::comparisonMade, this,
            [this](RunDocument* logged, RunDocument* measured) {
                addComparison(watch(logged), watch(measured));
            });
    followCurrentTab();
    restoreLayout();
}

MainWindow::~MainWindow() {
    delete keeper_;
    // The pages use members that are destroyed before a widget's children are.
    tabs_->disconnect(this);
    delete stack_;
    delete reruns_;
}

void MainWindow::chooseTasksFolder() {
    askForPath(this, PathKind::Folder, tr("Choose the Folder That Holds level1, level2, …"),
               workspace_.tasksFolder(), [this](const QString& folder) {
                   settings_.setTasksFolder(folder);
                   workspace_.setTasksFolder(folder);
               });
}

TabPage* MainWindow::currentTab() const {
    return static_cast<TabPage*>(tabs_->currentWidget());
}

RunPage* MainWindow::currentPage() const {
    return qobject_cast<RunPage*>(currentTab());
}

RunDocument* MainWindow::watch(RunDocument* document) {
    workspace_.addRun(document);
    connect(document, &RunDocument::stateChanged, this, [this, document] { followLoad(*document); });
    return document;
}

RunDocument* MainWindow::load(RunRequest request) {
    request.options.baselinePath = absolutePath(request.options.baselinePath);
    request.options.mappingPath = absolutePath(request.options.mappingPath);
    auto* document = new RunDocument(absolutePath(request.path), std::move(request.options));
    document->setFilter(request.filter);
    return watch(document);
}

TabPage* MainWindow::open(const QString& path, LoadOptions options, const QString& filter) {
    for (int index = 0; index < tabs_->count(); ++index) {
        if (auto* page = static_cast<TabPage*>(tabs_->widget(index));
            page->location() == absolutePath(path)) {
            tabs_->setCurrentIndex(index);
            return page;
        }
    }
    RunDocument* document = load({path, std::move(options), filter});
    auto* page = new RunPage(document, &workspace_, exporter_);
    page->baselineBar()->setRecentBaselines(settings_.recentBaselines());

    connect(document, &RunDocument::stateChanged, page,
            [this, page, before = QPointer(currentPage())] { offerAsBaseline(page, before); });
    connect(page, &RunPage::tasksFolderRequested, this, &MainWindow::chooseTasksFolder);
    connect(page, &RunPage::openRequested, this, [this](const QString& chosen) { open(chosen); });
    connect(page, &RunPage::comparisonRequested, this, [this, page] { chooseRival(page); });
    connect(page, &RunPage::mappingRequested, this, [this, page] { editMapping(page); });
    connect(page, &RunPage::datasetRequested, this, [this, page] { exportDataset(page); });
    watchForBenchmarks(page, {document});
    addTab(page);
    return page;
}

ComparePage* MainWindow::compare(const RunRequest& a, const RunRequest& b) {
    RunDocument* first = load(a);
    return addComparison(first, load(b));
}

void MainWindow::chooseRival(RunPage* page) {
    QStringList paths;
    for (const RunDocument* run : workspace_.runs()) {
        paths << run->path();
    }
    askForRival(page, page->location(), paths, [this, page](const QString& path) {
        const std::vector<RunDocument*> runs = workspace_.runs();
        const auto open = std::ranges::find(runs, path, &RunDocument::path);
        const RunDocument* rival = open != runs.end() ? *open : nullptr;
        rival = path == page->location() ? page->document() : rival;
        RunDocument* first = watch(page->document()->duplicate());
        addComparison(first, rival != nullptr ? watch(rival->duplicate()) : load({path}));
    });
}

ComparePage* MainWindow::addComparison(RunDocument* a, RunDocument* b) {
    auto* page = new ComparePage(new ComparisonDocument({a, b}, workspace_.usualScoring()), &workspace_,
                                 exporter_, tabParent());
    page->setRecentBaselines(settings_.recentBaselines());
    watchForBenchmarks(page, {a, b});
    addTab(page);
    return page;
}

void MainWindow::offerLeaderboard() {
    ownRunActions_.last()->setEnabled(workspace_.runs().size() > 1 || benchmarkPaths(true).size() > 1);
}

void MainWindow::showLeaderboard() {
    if (const QStringList results = benchmarkPaths(true);
        results.size() > 1 && (workspace_.runs().size() < 2 || results.contains(currentTab()->location()))) {
        openBenchmark({results}, {}, benchmarkOptions_, nullptr);
    } else {
        openLeaderboard();
    }
}

TabPage* MainWindow::openLeaderboard() {
    for (int index = 0; index < tabs_->count(); ++index) {
        if (auto* page = qobject_cast<LeaderboardPage*>(tabs_->widget(index))) {
            tabs_->setCurrentIndex(index);
            return page;
        }
    }
    auto* page = new LeaderboardPage(&workspace_, new ScoringBar(workspace_.usualScoring()), exporter_);
    addTab(page);
    return page;
}

/// A page is made where it will stay, since a new parent would restyle all of its widgets.
QWidget* MainWindow::tabParent() const {
    return tabs_->findChild<QStackedWidget*>({}, Qt::FindDirectChildrenOnly);
}

void MainWindow::addTab(TabPage* page, TabPage* replaced) {
    const bool comesInFront = replaced == nullptr || replaced == currentTab();
    const int index = tabs_->insertTab(replaced != nullptr ? tabs_->indexOf(replaced) : -1, page, {});
    const auto label = [this, page] {
        tabs_->setTabText(tabs_->indexOf(page), withoutMnemonic(tabTitle(page->title())));
        tabs_->setTabToolTip(tabs_->indexOf(page), toolTipOf(page->location()));
    };
    label();
    page->offerOnTurns({reruns_->rerunAction()});
    connect(page, &TabPage::changed, this, label);
    connect(page, &TabPage::changed, this, &MainWindow::describeCurrentTab);
    connect(page, &TabPage::statusChanged, this, [this, page] {
        if (page == currentTab()) {
            status_->showStatus(page->status());
        }
    });
    connect(page, &TabPage::turnOnShowChanged, reruns_, &RerunDock::followTurn);
    QToolButton* close = toolButton(
        makeAction(page, "closeThisTab", tr("Close Tab"), {}, [this, page] { closePage(page); }, "close"));
    close->setIconSize({12, 12});
    close->setFocusPolicy(Qt::NoFocus);
    tabs_->tabBar()->setTabButton(index, QTabBar::RightSide, close);
    if (comesInFront) {
        tabs_->setCurrentIndex(index);
    }
    closePage(replaced);
}

void MainWindow::followLoad(const RunDocument& document) {
    if (document.state() == RunDocument::State::Loaded) {
        if (!isSample(document.path()) && !document.isPart()) {
            settings_.addRecentRun(document.path());
            if (!document.options().baselinePath.isEmpty()) {
                settings_.addRecentBaseline(document.options().baselinePath);
            }
        }
        // Only now, so that the diff library's start-up does not compete with the load.
        warmUp_.startWhenFree([](const LatestJob::Context&) {
            prepareDiffing();
            return nullptr;
        });
    }
}

/// Opening a baseline file over a run that takes one can only mean to use it there.
void MainWindow::offerAsBaseline(RunPage* page, RunPage* pageBefore) {
    const RunDocument& document = *page->document();
    const RunPointer runBefore = pageBefore != nullptr ? pageBefore->document()->run() : nullptr;
    if (document.failure().isBaselineFile && runBefore && runBefore->info.takesBaseline) {
        pageBefore->baselineBar()->useBaseline(document.path());
        closePage(page);
        tabs_->setCurrentWidget(pageBefore);
    }
}

void MainWindow::closePage(TabPage* page) {
    if (page != nullptr) {
        tabs_->removeTab(tabs_->indexOf(page));
        page->deleteLater();
    }
}

void MainWindow::stepTab(int direction) {
    if (tabs_->count() > 0) {
        tabs_->setCurrentIndex((tabs_->currentIndex() + direction + tabs_->count()) % tabs_->count());
    }
}

void MainWindow::followCurrentTab() {
    describeCurrentTab();
    reruns_->followTurn();
    reruns_->desk()->setRun(currentPage() != nullptr ? currentPage()->document() : nullptr);
    if (currentTab() == nullptr) {
        welcome_->setRecent(settings_.recentRuns());
        stack_->setCurrentWidget(welcome_);
        welcome_->setFocus();
    } else {
        stack_->setCurrentWidget(tabs_);
        currentTab()->setFocus();
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    // Only as a copy: after a move, the file manager would delete the log.
    if (!localPathsOf(*event->mimeData()).isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    for (const QString& path : localPathsOf(*event->mimeData())) {
        open(path);
    }
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace ks
