// The part of the main window that keeps its look and layout as the user left them.

#include "app/window/main_window.h"
#include "app/window/rerun_dock.h"
#include "app/window/settings_dialog.h"
#include "app/window/tab_keeper.h"
#include "views/common/focus_order.h"
#include "views/common/layout_memory.h"
#include "views/common/tab_page.h"
#include "views/export/exporter.h"

#include <QApplication>
#include <QTabWidget>
#include <QWheelEvent>

namespace ks {
namespace {

constexpr const char* kGeometry = "geometry";
constexpr const char* kPanelHeight = "rerun_panel_height";
constexpr const char* kShowsPanel = "shows_rerun_panel";

} // namespace

void MainWindow::applyLook() {
    Theme::instance().apply(settings_.theme(), settings_.zoom());
}

void MainWindow::editSettings() {
    const auto look = [this] { return std::pair(settings_.theme(), settings_.zoom()); };
    askForSettings(this, &settings_, reruns_->queue(),
                   [this, look, before = look(), folder = settings_.tasksFolder()] {
                       if (look() != before) {
                           applyLook();
                       }
                       // Otherwise one from the command line stays.
                       if (settings_.tasksFolder() != folder) {
                           workspace_.setTasksFolder(settings_.tasksFolder());
                       }
                   });
}

void MainWindow::stepZoom(int direction) {
    const std::ptrdiff_t next =
        std::ranges::find(Settings::kZooms, settings_.zoom()) - Settings::kZooms.begin() + direction;
    if (next >= 0 && next < std::ssize(Settings::kZooms)) {
        settings_.setZoom(Settings::kZooms.at(static_cast<std::size_t>(next)));
        applyLook();
    }
    exporter_->report(tr("Text size: %1%").arg(settings_.zoom()));
}

void MainWindow::wheelEvent(QWheelEvent* event) {
    // A touchpad sends parts of a notch.
    wheelTurn_ = event->modifiers().testFlag(Qt::ControlModifier) ? wheelTurn_ + event->angleDelta().y() : 0;
    if (std::abs(wheelTurn_) >= QWheelEvent::DefaultDeltasPerStep) {
        stepZoom(std::exchange(wheelTurn_, 0) > 0 ? 1 : -1);
    }
}

bool MainWindow::focusNextPrevChild(bool forwards) {
    return moveFocus(this, forwards);
}

void MainWindow::focusNextPane() {
    QList<QWidget*> panes{reruns_};
    if (const TabPage* page = currentTab()) {
        panes = {page->findChild<QWidget*>("tree"), page->findChild<QWidget*>("pages"), reruns_};
    }
    panes.removeIf([](const QWidget* pane) { return pane == nullptr || !pane->isVisible(); });
    const auto holder = std::ranges::find_if(
        panes, [this](const QWidget* pane) { return pane->isAncestorOf(focusWidget()); });
    if (!panes.isEmpty()) {
        panes.value(holder - panes.begin() + 1, panes.first())->setFocus(Qt::TabFocusReason);
    }
}

void MainWindow::restoreLayout() {
    const LayoutMemory& memory = LayoutMemory::instance();
    restoreGeometry(QByteArray::fromBase64(memory.value(kGeometry).toString().toLatin1()));
    reruns_->restore(memory.value(kPanelHeight).toInt(), memory.value(kShowsPanel).toBool());
    // The session may end without closing the window.
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, &MainWindow::storeLayout);
    timer->start(std::chrono::seconds(2));
}

void MainWindow::storeLayout() {
    QJsonObject layout = LayoutMemory::instance().all();
    layout[kGeometry] = QString::fromLatin1(saveGeometry().toBase64());
    layout[kPanelHeight] = reruns_->chosenHeight();
    layout[kShowsPanel] = !reruns_->isHidden();
    // Against its own last, or two windows would overwrite each other for ever.
    if (std::exchange(storedLayout_, layout) != layout) {
        settings_.setLayout(layout);
    }
}

void MainWindow::resetLayout() {
    LayoutMemory::instance().replaceAll({});
    reruns_->restore(0, !reruns_->isHidden());
    exporter_->report(tr("Tabs that you open from now on have the usual sizes and columns."));
}

void MainWindow::closeEvent(QCloseEvent* event) {
    storeLayout();
    keeper_->keepAtClose();
    QMainWindow::closeEvent(event);
}

} // namespace ks
