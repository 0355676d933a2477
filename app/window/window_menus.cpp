#include "app/window/window_menus.h"

#include "app/window/about_dialog.h"
#include "app/window/shortcuts_dialog.h"
#include "views/common/tab_page.h"
#include "views/common/widgets.h"
#include "views/manual/manual_window.h"

#include <QMainWindow>
#include <QMenuBar>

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

WindowMenus::WindowMenus(Actions own, QMainWindow* window)
    : QObject(window),
      own_(std::move(own)),
      file_(window->menuBar()->addMenu(tr("&File"))),
      edit_(window->menuBar()->addMenu(tr("&Edit"))),
      view_(window->menuBar()->addMenu(tr("&View"))),
      run_(window->menuBar()->addMenu(tr("&Run"))) {
    window->menuBar()
        ->addMenu(tr("&Help"))
        ->addActions({makeAction(window, "showManual", tr("&Manual"), Qt::SHIFT | Qt::Key_F1,
                                 [window] { ManualWindow::showPage(window, "tutorial.md"); }),
                      makeAction(window, "showGlossary", tr("&Glossary"), {},
                                 [window] { ManualWindow::showPage(window, "glossary.md"); }),
                      makeAction(window, "showShortcuts", tr("&Keyboard Shortcuts"), Qt::Key_F1,
                                 [window] { showShortcuts(window->menuBar()); }),
                      makeAction(window, "about", tr("&About Kernelscope"), {},
                                 [window] { showAboutDialog(window); })});
}

void WindowMenus::showActionsOf(const TabPage* page) {
    const QList<QAction*> none;
    refill(file_, own_.fileStart + (page != nullptr ? page->fileActions() : none) + own_.fileEnd);
    refill(edit_, (page != nullptr ? page->editActions() : none) + own_.editEnd);
    refill(view_, (page != nullptr ? page->viewActions() : none) + own_.viewEnd);
    refill(run_, own_.runStart + (page != nullptr ? page->runActions() : none) + own_.runEnd);
}

} // namespace ks
