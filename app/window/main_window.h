#pragma once

#include "app/window/settings.h"
#include "models/benchmarks/model/options.h"
#include "models/documents/latest_job.h"
#include "models/documents/workspace.h"
#include "models/runs/readers/load_options.h"

#include <QMainWindow>

class QStackedWidget;
class QTabWidget;

namespace ks {

class BenchmarkPage;
class ComparePage;
class Exporter;
class Notice;
class NumbersSwitch;
class RerunDock;
class RunDocument;
class RunPage;
class TabStatusBar;
class TabKeeper;
class TabPage;
class WelcomePage;

/// Holds the open documents, a tab each, and the menus that act on the current one.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    struct RunRequest {
        QString path;
        LoadOptions options;
        QString filter;
    };

    MainWindow();
    ~MainWindow() override;

    /// Opens a log file or folder in a new tab, or goes to the tab that has it. Only reading tells a
    /// benchmark log from a run, so such a tab soon gives way to another.
    TabPage* open(const QString& path, LoadOptions options = {}, const QString& filter = {});
    /// Opens a comparison in a new tab. It loads both runs itself.
    ComparePage* compare(const RunRequest& a, const RunRequest& b);
    /// Those of the last time, but none that may have brought the program down.
    void reopenTabs();
    void setUsualScoring(Scoring scoring) { workspace_.setUsualScoring(scoring); }
    void showNumbers(Numbers numbers) { workspace_.setNumbers(numbers); }
    void setUsualBenchmarkOptions(BenchmarkOptions options) { benchmarkOptions_ = std::move(options); }
    /// Without storing it.
    void useTasksFolder(const QString& folder) { workspace_.setTasksFolder(folder); }

    /// Null while the welcome page shows.
    TabPage* currentTab() const;
    /// Null unless the current tab is a run's.
    RunPage* currentPage() const;

protected:
    bool focusNextPrevChild(bool forwards) override;
    void closeEvent(QCloseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    // In window_menus.cpp.
    void createMenus();
    QMenu* createThemeMenu();
    QMenu* createZoomMenu();
    void fillRecentMenu(QMenu* menu);
    void showTabMenu(QPoint position);
    QString startFolder() const;
    void offerNumbers();
    /// In the menus, the status bar and the title.
    void describeCurrentTab();

    // In window_habits.cpp.
    void applyLook();
    void editSettings();
    void stepZoom(int direction);
    void focusNextPane();
    void restoreLayout();
    void storeLayout();
    void resetLayout();

    // In tab_records.cpp.
    static QJsonObject recordOf(const TabPage* page);
    /// Null for a record that makes no sense.
    TabPage* reopen(const QJsonObject& record);

    void chooseTasksFolder();
    RunDocument* watch(RunDocument* document);
    RunDocument* load(RunRequest request);
    void chooseRival(RunPage* page);
    ComparePage* addComparison(RunDocument* a, RunDocument* b);
    void offerLeaderboard();
    void showLeaderboard();
    TabPage* openLeaderboard();

    // In benchmark_tabs.cpp.
    /// `replaced` may be null.
    TabPage* openBenchmark(std::vector<QStringList> sources, const QString& filter,
                           const BenchmarkOptions& options, TabPage* replaced);
    /// Once a side of `page` turns out to be a benchmark log.
    void watchForBenchmarks(TabPage* page, const std::vector<RunDocument*>& sides);
    void chooseBenchmarkRival(BenchmarkPage* page);
    /// Of the open benchmark logs; or only of those that can share a leaderboard.
    QStringList benchmarkPaths(bool resultsOnly) const;

    // In run_dialogs.cpp.
    std::vector<RunDocument*> runsInTabs() const;
    void editMapping(RunPage* page);
    void exportDataset(RunPage* page);
    void chooseDuckDb(QWidget* parent);

    QWidget* tabParent() const;
    /// By default at the end, and in front.
    void addTab(TabPage* page, TabPage* replaced = nullptr);
    void closePage(TabPage* page);
    void stepTab(int direction);
    void followCurrentTab();
    void followLoad(const RunDocument& document);
    void offerAsBaseline(RunPage* page, RunPage* pageBefore);

    Settings settings_;
    Workspace workspace_{this};
    BenchmarkOptions benchmarkOptions_;
    LatestJob warmUp_{this};
    QStackedWidget* stack_;
    QTabWidget* tabs_;
    TabStatusBar* status_;
    WelcomePage* welcome_ = nullptr;
    Exporter* exporter_;
    RerunDock* reruns_;
    TabKeeper* keeper_;
    Notice* heldBack_;
    NumbersSwitch* numbers_;
    QAction* showSettings_;
    QJsonObject storedLayout_;
    int wheelTurn_ = 0;
    QMenu* fileMenu_ = nullptr;
    QMenu* editMenu_ = nullptr;
    QMenu* viewMenu_ = nullptr;
    QMenu* runMenu_ = nullptr;
    QList<QAction*> openActions_;
    QList<QAction*> closeActions_;
    QList<QAction*> ownViewActions_;
    QList<QAction*> ownRunActions_;
};

} // namespace ks
