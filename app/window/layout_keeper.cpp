#include "app/window/layout_keeper.h"

#include "app/window/rerun_dock.h"
#include "app/window/settings.h"
#include "views/common/layout_memory.h"

#include <QTimer>

namespace ks {
namespace {

constexpr const char* kGeometry = "geometry";
constexpr const char* kPanelHeight = "rerun_panel_height";
constexpr const char* kShowsPanel = "shows_rerun_panel";

} // namespace

LayoutKeeper::LayoutKeeper(Settings* settings, RerunDock* reruns, QWidget* window)
    : QObject(window), settings_(settings), reruns_(reruns), window_(window) {
    const LayoutMemory& memory = LayoutMemory::instance();
    window->restoreGeometry(QByteArray::fromBase64(memory.value(kGeometry).toString().toLatin1()));
    reruns_->restore(memory.value(kPanelHeight).toInt(), memory.value(kShowsPanel).toBool());
    // The session may end without closing the window.
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, &LayoutKeeper::store);
    timer->start(std::chrono::seconds(2));
}

void LayoutKeeper::store() {
    QJsonObject layout = LayoutMemory::instance().all();
    layout[kGeometry] = QString::fromLatin1(window_->saveGeometry().toBase64());
    layout[kPanelHeight] = reruns_->chosenHeight();
    layout[kShowsPanel] = !reruns_->isHidden();
    // Against its own last, or two windows would overwrite each other for ever.
    if (std::exchange(storedLayout_, layout) != layout) {
        settings_->setLayout(layout);
    }
}

void LayoutKeeper::reset() {
    LayoutMemory::instance().replaceAll({});
    reruns_->restore(0, !reruns_->isHidden());
}

} // namespace ks
