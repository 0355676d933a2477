#pragma once

#include <QList>
#include <QObject>

class QAction;
class QMenu;

namespace ks {

class Settings;
class TabOpener;
class Tabs;
class WelcomePage;

/// The ways to choose a log, in the File menu and on the welcome page.
class OpenActions : public QObject {
    Q_OBJECT

public:
    OpenActions(TabOpener* opener, Tabs* tabs, Settings* settings, QWidget* window);

    QList<QAction*> actions() const { return actions_; }
    WelcomePage* welcomePage() const { return welcome_; }

private:
    void fillRecentMenu(QMenu* menu);
    QString startFolder() const;

    TabOpener* opener_;
    Settings* settings_;
    WelcomePage* welcome_;
    QList<QAction*> actions_;
};

} // namespace ks
