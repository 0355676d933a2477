#pragma once

#include <QList>
#include <QObject>

class QAction;
class QMainWindow;
class QMenu;

namespace ks {

class TabPage;

/// The menu bar: the window's own actions, and between them those of the current page.
class WindowMenus : public QObject {
    Q_OBJECT

public:
    /// A null entry is a separator.
    struct Actions {
        QList<QAction*> fileStart;
        QList<QAction*> fileEnd;
        QList<QAction*> editEnd;
        QList<QAction*> viewEnd;
        QList<QAction*> runStart;
        QList<QAction*> runEnd;
    };

    WindowMenus(Actions own, QMainWindow* window);

    /// `page` may be null.
    void showActionsOf(const TabPage* page);

private:
    Actions own_;
    QMenu* file_;
    QMenu* edit_;
    QMenu* view_;
    QMenu* run_;
};

} // namespace ks
