#include "app/window/rerun_dock.h"

#include "app/window/settings.h"
#include "models/documents/workspace.h"
#include "models/rerun/profile/turn_profiles.h"
#include "models/rerun/store/target_file.h"
#include "views/common/dialogs.h"
#include "views/common/widgets.h"
#include "views/rerun/batch_bar.h"
#include "views/rerun/rerun_dialogs.h"
#include "views/rerun/rerun_panel.h"
#include "views/rerun/targets_dialog.h"

#include <QAction>
#include <QBoxLayout>
#include <QMainWindow>
#include <QMenu>

namespace ks {

RerunDock::RerunDock(QMainWindow* window, Settings* settings, Workspace* workspace, Exporter* exporter,
                     QAction* showSettings, std::function<TurnChoice()> turnOnShow)
    : QDockWidget(tr("Re-run"), window),
      window_(window),
      workspace_(workspace),
      exporter_(exporter),
      turnOnShow_(std::move(turnOnShow)),
      desk_(window, workspace, exporter, &queue_, this),
      rerun_(makeAction(window, "rerun", tr("Re-run This T&urn"), Qt::CTRL | Qt::Key_R,
                        [this] {
                            open();
                            panel_->rerun();
                        })),
      rerunFile_(makeAction(window, "rerunFile", tr("Re-run a &Kernel File…"), Qt::CTRL | Qt::ALT | Qt::Key_R,
                            [this] { askForFiles(); })),
      cancel_(makeAction(window, "cancelRerun", tr("Ca&ncel Re-run"),
                         Qt::CTRL | Qt::SHIFT | Qt::Key_Backspace, [this] { panel_->cancel(); })),
      showTargets_(makeAction(
          window, "rerunTargets", tr("Tar&gets…"), Qt::CTRL | Qt::SHIFT | Qt::Key_T,
          [this] { editTargets(); }, "server")),
      showSettings_(showSettings),
      steering_(new QMenu(tr("Aud&it or Baseline"), window)),
      toggle_(makeAction(window, "showReruns", tr("&Re-run Panel"), Qt::Key_F10,
                         [this] { isHidden() ? open() : hide(); })) {
    setObjectName("rerunDock");
    setFeatures(NoDockWidgetFeatures);
    // Without a layout, its height would count as -1.
    setTitleBarWidget(new QWidget);
    column(titleBarWidget());
    window->addDockWidget(Qt::BottomDockWidgetArea, this);
    hide();
    cancel_->setEnabled(false);
    toggle_->setCheckable(true);
    connect(this, &QDockWidget::visibilityChanged, this, &RerunDock::followVisibility);

    steering_->addActions(desk_.steeringActions());
    connect(&desk_, &BatchDesk::started, this, &RerunDock::open);
    connect(&desk_, &BatchDesk::trusted, this, [this](const QString& path) { panel_->trust(path); });
    connect(&desk_, &BatchDesk::baselineMeasured, this,
            [settings](const QString& path) { settings->addRecentBaseline(path); });

    queue_.setSettings(settings->rerun());
    connect(&queue_, &RerunQueue::settingsChanged, this,
            [this, settings] { settings->setRerun(queue_.settings()); });
    connect(&queue_, &RerunQueue::stored, workspace, &Workspace::rerunStored);
    connect(&queue_, &RerunQueue::stored, this, [this] { showStoreFailure({}); });
    connect(&queue_, &RerunQueue::storingFailed, this, &RerunDock::showStoreFailure);
    connect(workspace, &Workspace::profilesRequested, this, [this](const std::vector<ProfiledTurn>& turns) {
        open();
        panel_->profile(turns);
    });
    connect(workspace, &Workspace::storeFailed, this, &RerunDock::showStoreFailure);
}

RerunDock::~RerunDock() {
    disconnect(this, &QDockWidget::visibilityChanged, nullptr, nullptr);
    // It uses members, which are destroyed before a widget's children are.
    delete widget();
}

QList<QAction*> RerunDock::runActions() const {
    return {rerun_,
            rerunFile_,
            cancel_,
            desk_.auditAction(),
            desk_.rulesAction(),
            desk_.baselineAction(),
            steering_->menuAction(),
            nullptr,
            showTargets_};
}

void RerunDock::askForFiles() {
    askForKernelFiles(window_, lastFiles_, [this](const KernelFiles& files) {
        lastFiles_ = files;
        open();
        panel_->rerunFiles(files);
    });
}

void RerunDock::editTargets() {
    try {
        (new TargetsDialog(savedTargets(), &queue_, window_))->open();
    } catch (const Error& error) {
        showError(window_, tr("Targets"), error.message());
    }
}

void RerunDock::followVisibility() {
    toggle_->setChecked(!isHidden());
    heightToTake_ = isHidden() && isTall_ ? height() : heightToTake_;
    // So that the panel can be dragged over nearly all of the window.
    window_->centralWidget()->setMinimumHeight(isHidden() ? 0 : 2 * fontMetrics().height());
}

void RerunDock::restore(int height, bool isShown) {
    hide();
    heightToTake_ = std::max(0, height);
    if (isShown) {
        // Starting the program must not by itself log in anywhere.
        queue_.settings().target.kind == Target::Kind::Local ? open() : showPanel();
    }
}

void RerunDock::open() {
    const bool isFirst = panel_ == nullptr;
    showPanel();
    if (isFirst) {
        queue_.probe();
    }
}

void RerunDock::showPanel() {
    if (panel_ == nullptr) {
        QAction* close =
            makeAction(this, "closeReruns", tr("Hide the Panel"), {}, [this] { hide(); }, "close");
        panel_ = new RerunPanel(
            &queue_, workspace_, exporter_,
            {rerun_, desk_.auditAction(), cancel_, showTargets_, showSettings_, desk_.rulesAction(), close});
        panel_->showStoreFailure(storeFailure_);
        connect(&desk_, &BatchDesk::rulesChanged, panel_, &RerunPanel::fetch);
        connect(panel_, &RerunPanel::tasksFolderRequested, this, &RerunDock::tasksFolderRequested);
        connect(panel_, &RerunPanel::expandedChanged, this, [this] {
            heightToTake_ = chosenHeight();
            fitHeight();
        });
        auto* content = new QWidget;
        QBoxLayout* layout = column(content);
        layout->addWidget(new BatchBar(desk_.job(), desk_.steeringActions(), content));
        layout->addWidget(panel_, 1);
        setWidget(content);
        setFocusProxy(panel_);
    }
    if (isHidden()) {
        show();
        // Before the window itself is shown, no signal says so.
        followVisibility();
        fitHeight();
    }
    followTurn();
}

void RerunDock::fitHeight() {
    isTall_ = panel_->isExpanded();
    widget()->setSizePolicy(QSizePolicy::Preferred, isTall_ ? QSizePolicy::Preferred : QSizePolicy::Fixed);
    widget()->layout()->activate();
    layout()->activate();
    const int tall = heightToTake_ > 0 ? heightToTake_ : window_->height() * 45 / 100;
    window_->resizeDocks({this}, {isTall_ ? tall : 1}, Qt::Vertical);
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
