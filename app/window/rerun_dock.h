#pragma once

#include "app/window/batch_desk.h"
#include "models/documents/rerun_queue.h"

#include <QDockWidget>

class QMainWindow;
class QMenu;

namespace ks {

class Exporter;
class RerunPanel;
class Settings;
class Workspace;

/// Holds the re-run panel under the tabs, and owns its queue and its actions. Until it is first shown it
/// builds no panel and starts no process.
class RerunDock : public QDockWidget {
    Q_OBJECT

public:
    RerunDock(QMainWindow* window, Settings* settings, Workspace* workspace, Exporter* exporter,
              QAction* showSettings, std::function<TurnChoice()> turnOnShow);
    ~RerunDock() override;

    RerunQueue* queue() { return &queue_; }
    BatchDesk* desk() { return &desk_; }
    QList<QAction*> runActions() const;
    QAction* rerunAction() const { return rerun_; }
    /// 0 until it has been shown.
    int chosenHeight() const { return isTall_ && !isHidden() ? height() : heightToTake_; }
    /// A height of 0 is the usual one.
    void restore(int height, bool isShown);
    QAction* toggleAction() const { return toggle_; }
    /// Call it when another turn may be on show.
    void followTurn();

Q_SIGNALS:
    void tasksFolderRequested();

private:
    void open();
    void showPanel();
    void followVisibility();
    void fitHeight();
    void askForFiles();
    void editTargets();
    void showStoreFailure(const QString& message);

    QMainWindow* window_;
    Workspace* workspace_;
    Exporter* exporter_;
    std::function<TurnChoice()> turnOnShow_;
    RerunQueue queue_{this};
    BatchDesk desk_;
    RerunPanel* panel_ = nullptr;
    KernelFiles lastFiles_;
    QString storeFailure_;
    int heightToTake_ = 0;
    bool isTall_ = false;
    QAction* rerun_;
    QAction* rerunFile_;
    QAction* cancel_;
    QAction* showTargets_;
    QAction* showSettings_;
    QMenu* steering_;
    QAction* toggle_;
};

} // namespace ks
