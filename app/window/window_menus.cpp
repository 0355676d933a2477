// The part of the main window that makes its menus, and fills them for the current tab.

#include "app/window/about_dialog.h"
#include "app/window/main_window.h"
#include "app/window/numbers_switch.h"
#include "app/window/rerun_dock.h"
#include "app/window/shortcuts_dialog.h"
#include "app/window/tab_status_bar.h"
#include "app/window/verdict_actions.h"
#include "models/core/strings.h"
#include "models/documents/run_document.h"
#include "views/common/dialogs.h"
#include "views/common/widgets.h"
#include "views/welcome/welcome_page.h"

#include <QActionGroup>
#include <QDesktopServices>
#include <QDir>
#include <QMenuBar>
#include <QTabBar>
#include <QTabWidget>
#include <QUrl>

namespace ks {
namespace {

void refill(QMenu* menu, const QList<QAction*>& actions) {
    menu->clear();
    for (QAction* action : actions) {
        if (action == nullptr) {
            menu->addSeparator();
        } else {
            menu->addAction(action);
        }
    }
}

} // namespace

void MainWindow::createMenus() {
    const auto openChosen = [this](const QString& path) { open(path); };
    QAction* openFile = makeAction(this, "openFile", tr("&Open…"), QKeySequence::Open, [=, this] {
        askForPath(this, PathKind::Logs, tr("Open Log"), startFolder(), openChosen);
    });
    QAction* openFolder =
        makeAction(this, "openFolder", tr("Open &Folder…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, [=, this] {
            askForPath(this, PathKind::Folder, tr("Open Folder"), startFolder(), openChosen);
        });
    QAction* openSample = makeAction(this, "openSample", tr("Open &Sample"), {}, [this] {
        TabPage* first = open(kSamplePaths.front());
        open(kSamplePaths.back());
        tabs_->setCurrentWidget(first);
    });
    welcome_ = new WelcomePage(openFile, openFolder, openSample);

    auto* recent = new QMenu(tr("Open &Recent"), this);
    recent->setObjectName("recentMenu");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecentMenu(recent); });
    openActions_ = {openFile, openFolder, recent->menuAction(), openSample, nullptr};
    closeActions_ =
        makeVerdictActions(this, &workspace_, exporter_) +
        QList<QAction*>{reruns_->desk()->importAction(), nullptr,
                        makeAction(this, "closeTab", tr("&Close Tab"), Qt::CTRL | Qt::Key_W,
                                   [this] { closePage(currentTab()); }),
                        makeAction(this, "quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this] { close(); })};

    fileMenu_ = menuBar()->addMenu(tr("&File"));
    editMenu_ = menuBar()->addMenu(tr("&Edit"));
    viewMenu_ = menuBar()->addMenu(tr("&View"));
    runMenu_ = menuBar()->addMenu(tr("&Run"));
    ownViewActions_ = {
        numbers_->action(),
        reruns_->toggleAction(),
        createThemeMenu()->menuAction(),
        createZoomMenu()->menuAction(),
        makeAction(this, "resetLayout", tr("Reset La&yout"), {}, [this] { resetLayout(); }),
        nullptr,
        makeAction(this, "nextPane", tr("Next Pane"), Qt::Key_F6, [this] { focusNextPane(); }),
        makeAction(this, "previousTab", tr("Previous Tab"), Qt::CTRL | Qt::Key_PageUp,
                   [this] { stepTab(-1); }),
        makeAction(this, "nextTab", tr("Next Tab"), Qt::CTRL | Qt::Key_PageDown, [this] { stepTab(1); })};
    ownRunActions_ = {makeAction(this, "chooseTasksFolder", tr("Choose &Tasks Folder…"), Qt::CTRL | Qt::Key_T,
                                 [this] { chooseTasksFolder(); }),
                      nullptr,
                      makeAction(this, "leaderboard", tr("&Leaderboard of Open Runs"),
                                 Qt::CTRL | Qt::SHIFT | Qt::Key_L, [this] { showLeaderboard(); })};
    ownRunActions_.last()->setEnabled(false);
    connect(&workspace_, &Workspace::runsChanged, this, &MainWindow::offerLeaderboard);
    connect(&workspace_, &Workspace::runsChanged, this, &MainWindow::offerNumbers);
    menuBar()
        ->addMenu(tr("&Help"))
        ->addActions(
            {makeAction(this, "showShortcuts", tr("&Keyboard Shortcuts"), Qt::Key_F1,
                        [this] { showShortcuts(menuBar()); }),
             makeAction(this, "about", tr("&About Kernelscope"), {}, [this] { showAboutDialog(this); })});
}

QMenu* MainWindow::createThemeMenu() {
    auto* menu = new QMenu(tr("T&heme"), this);
    auto* group = new QActionGroup(menu);
    const auto offer = [&](const char* name, const QString& text, Theme::Mode mode) {
        QAction* action = makeAction(this, name, text, {}, [this, mode] {
            settings_.setTheme(mode);
            applyLook();
        });
        action->setCheckable(true);
        connect(menu, &QMenu::aboutToShow, action,
                [this, action, mode] { action->setChecked(mode == settings_.theme()); });
        menu->addAction(group->addAction(action));
    };
    offer("systemTheme", tr("&System"), Theme::Mode::System);
    offer("lightTheme", tr("&Light"), Theme::Mode::Light);
    offer("darkTheme", tr("&Dark"), Theme::Mode::Dark);
    return menu;
}

void MainWindow::fillRecentMenu(QMenu* menu) {
    menu->clear();
    const QStringList paths = settings_.recentRuns();
    for (const QString& path : paths) {
        menu->addAction(withoutMnemonic(path), this, [this, path] { open(path); });
    }
    menu->addSeparator();
    menu->addAction(tr("&Clear List"), this,
                    [this] {
                        settings_.clearRecentRuns();
                        welcome_->setRecent({});
                    })
        ->setEnabled(!paths.isEmpty());
}

QString MainWindow::startFolder() const {
    const QString latest = settings_.recentRuns().value(0);
    return latest.isEmpty() ? QDir::currentPath() : QFileInfo(latest).path();
}

QMenu* MainWindow::createZoomMenu() {
    auto* menu = new QMenu(tr("Te&xt Size"), this);
    QAction* larger =
        makeAction(this, "zoomIn", tr("&Larger"), Qt::CTRL | Qt::Key_Plus, [this] { stepZoom(1); });
    // On many keyboards the plus needs Shift.
    larger->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    menu->addActions(
        {larger,
         makeAction(this, "zoomOut", tr("&Smaller"), Qt::CTRL | Qt::Key_Minus, [this] { stepZoom(-1); }),
         makeAction(this, "usualZoom", tr("&Usual"), Qt::CTRL | Qt::Key_0, [this] {
             settings_.setZoom(Settings::kUsualZoom);
             applyLook();
         })});
    return menu;
}

void MainWindow::showTabMenu(QPoint position) {
    auto* page = static_cast<TabPage*>(tabs_->widget(tabs_->tabBar()->tabAt(position)));
    if (page == nullptr) {
        return;
    }
    QMenu* menu = passingMenu(page);
    menu->addAction(tr("&Close Tab"), this, [this, page] { closePage(page); });
    menu->addAction(tr("Close &Other Tabs"), this,
                    [this, page] {
                        while (tabs_->count() > 1) {
                            closePage(static_cast<TabPage*>(tabs_->widget(tabs_->widget(0) == page ? 1 : 0)));
                        }
                    })
        ->setEnabled(tabs_->count() > 1);
    if (const QString path = page->location(); path.startsWith(u'/') && !path.contains(u'\n')) {
        menu->addSeparator();
        addCopyAction(menu, tr("Copy &Path"), path);
        menu->addAction(tr("Show Its &Folder"), this,
                        [path] { QDesktopServices::openUrl(QUrl::fromLocalFile(QFileInfo(path).path())); });
    }
    menu->popup(tabs_->tabBar()->mapToGlobal(position));
}

void MainWindow::offerNumbers() {
    numbers_->setOffered(currentTab() != nullptr && currentTab()->hasAudit());
}

void MainWindow::describeCurrentTab() {
    const TabPage* page = currentTab();
    const QList<QAction*> none;
    refill(fileMenu_, openActions_ + (page != nullptr ? page->fileActions() : none) + closeActions_);
    refill(editMenu_,
           (page != nullptr ? page->editActions() : none) + QList<QAction*>{nullptr, showSettings_});
    refill(viewMenu_, (page != nullptr ? page->viewActions() : none) + ownViewActions_);
    refill(runMenu_, reruns_->runActions() + QList<QAction*>{nullptr} +
                         (page != nullptr ? page->runActions() : none) + ownRunActions_);
    status_->showStatus(page != nullptr ? page->status() : TabPage::Status());
    offerLeaderboard();
    offerNumbers();
    setWindowTitle(page != nullptr ? withBidiShown(page->title()) + " – Kernelscope" : "Kernelscope");
}

} // namespace ks
