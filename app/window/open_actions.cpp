#include "app/window/open_actions.h"

#include "app/window/tab_opener.h"
#include "models/core/strings.h"
#include "models/logs/remote_log.h"
#include "models/rerun/model/sample.h"
#include "views/common/dialogs.h"
#include "views/common/widgets.h"
#include "views/welcome/welcome_page.h"

#include <QDir>
#include <QInputDialog>
#include <QMenu>

namespace ks {

OpenActions::OpenActions(TabOpener* opener, Tabs* tabs, Settings* settings, QWidget* window)
    : QObject(window), opener_(opener), settings_(settings) {
    const auto openChosen = [opener](const QString& path) { opener->open({path}); };
    QAction* openFile = makeAction(window, "openFile", tr("&Open…"), QKeySequence::Open, [=, this] {
        askForPath(window, PathKind::Logs, tr("Open Log"), startFolder(), openChosen);
    });
    QAction* openFolder =
        makeAction(window, "openFolder", tr("Open &Folder…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, [=, this] {
            askForPath(window, PathKind::Folder, tr("Open Folder"), startFolder(), openChosen);
        });
    QAction* openRemote = makeAction(window, "openRemote", tr("Open on a &Host…"), {}, [=] {
        auto* dialog = new QInputDialog(window);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setWindowTitle(tr("Open on a Host"));
        dialog->setLabelText(
            tr("A log or folder as host:path. Your ssh must reach the host without asking."));
        connect(dialog, &QInputDialog::textValueSelected, opener, [=](const QString& text) {
            if (!text.trimmed().isEmpty()) {
                openChosen(text.trimmed());
            }
        });
        dialog->open();
    });
    QAction* openSample = makeAction(window, "openSample", tr("Open &Sample"), {}, [=] {
        QList<Tab*> opened;
        for (const char* path : kSamplePaths) {
            opened << opener->open({path});
        }
        tabs->setCurrentWidget(opened.first());
    });
    welcome_ = new WelcomePage(openFile, openFolder, openSample);
    connect(welcome_, &WelcomePage::openRequested, this, openChosen);

    auto* recent = new QMenu(tr("Open &Recent"), window);
    recent->setObjectName("recentMenu");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecentMenu(recent); });
    actions_ = {openFile, openFolder, openRemote, recent->menuAction(), openSample};
}

void OpenActions::fillRecentMenu(QMenu* menu) {
    menu->clear();
    const QStringList paths = settings_->recentRuns();
    for (const QString& path : paths) {
        menu->addAction(withoutMnemonic(shownPath(path)), this, [this, path] { opener_->open({path}); });
    }
    menu->addSeparator();
    menu->addAction(tr("&Clear List"), this,
                    [this] {
                        settings_->clearRecentRuns();
                        welcome_->setRecent({});
                    })
        ->setEnabled(!paths.isEmpty());
}

QString OpenActions::startFolder() const {
    const QString latest = settings_->recentRuns().value(0);
    return latest.isEmpty() ? QDir::currentPath() : QFileInfo(latest).path();
}

} // namespace ks
