#include "app/rerun_dock.h"

#include "app/settings.h"
#include "models/documents/workspace.h"
#include "views/common/widgets.h"
#include "views/rerun/rerun_dialogs.h"
#include "views/rerun/rerun_panel.h"

#include <QAction>
#include <QMainWindow>

namespace ks {

RerunDock::RerunDock(QMainWindow* window, Settings* settings, Workspace* workspace, Exporter* exporter,
                     std::function<TurnChoice()> turnOnShow)
    : QDockWidget(tr("Re-run"), window),
      window_(window),
      workspace_(workspace),
      exporter_(exporter),
      turnOnShow_(std::move(turnOnShow)),
      rerun_(makeAction(window, "rerun", tr("Re-run on This &GPU"), Qt::CTRL | Qt::Key_R,
                        [this] {
                            open();
                            panel_->rerun();
                        })),
      cancel_(makeAction(window, "cancelRerun", tr("Ca&ncel Re-run"),
                         Qt::CTRL | Qt::SHIFT | Qt::Key_Backspace, [this] { panel_->cancel(); })),
      showSettings_(makeAction(
          window, "rerunSettings", tr("Re-run &Settings…"), Qt::CTRL | Qt::Key_Comma,
          [this] { askForRerunSettings(window_, &queue_); }, "sliders")),
      toggle_(makeAction(window, "showReruns", tr("&Re-run Panel"), Qt::Key_F10,
                         [this] { isHidden() ? open() : hide(); })) {
    setObjectName("rerunDock");
    setFeatures(NoDockWidgetFeatures);
    setTitleBarWidget(new QWidget);
    window->addDockWidget(Qt::BottomDockWidgetArea, this);
    hide();
    cancel_->setEnabled(false);
    toggle_->setCheckable(true);
    connect(this, &QDockWidget::visibilityChanged, toggle_, [this] {
        toggle_->setChecked(!isHidden());
        // So that the panel can be dragged over nearly all of the window.
        window_->centralWidget()->setMinimumHeight(isHidden() ? 0 : 2 * fontMetrics().height());
    });

    queue_.setSettings(settings->rerun());
    connect(&queue_, &RerunQueue::settingsChanged, this,
            [this, settings] { settings->setRerun(queue_.settings()); });
    connect(&queue_, &RerunQueue::stored, workspace, &Workspace::rerunStored);
    connect(&queue_, &RerunQueue::stored, this, [this] { showStoreFailure({}); });
    connect(&queue_, &RerunQueue::storingFailed, this, &RerunDock::showStoreFailure);
    connect(workspace, &Workspace::storeFailed, this, &RerunDock::showStoreFailure);
}

RerunDock::~RerunDock() {
    disconnect(this, &QDockWidget::visibilityChanged, nullptr, nullptr);
    // It uses the queue, which is destroyed before a widget's children are.
    delete panel_;
}

void RerunDock::open() {
    if (panel_ == nullptr) {
        QAction* close =
            makeAction(this, "closeReruns", tr("Hide the Panel"), {}, [this] { hide(); }, "close");
        panel_ = new RerunPanel(&queue_, workspace_, exporter_, {rerun_, cancel_, showSettings_, close});
        panel_->showStoreFailure(storeFailure_);
        connect(panel_, &RerunPanel::tasksFolderRequested, this, &RerunDock::tasksFolderRequested);
        setWidget(panel_);
        show();
        window_->resizeDocks({this}, {window_->height() * 45 / 100}, Qt::Vertical);
        queue_.probe();
    }
    show();
    followTurn();
}

void RerunDock::followTurn() {
    if (!isHidden()) {
        panel_->showTurn(turnOnShow_());
    }
}

void RerunDock::showStoreFailure(const QString& message) {
    storeFailure_ = message;
    if (panel_ != nullptr) {
        panel_->showStoreFailure(message);
    }
}

} // namespace ks
