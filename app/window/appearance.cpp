#include "app/window/appearance.h"

#include "views/common/widgets.h"
#include "views/export/exporter.h"

#include <QActionGroup>
#include <QMenu>
#include <QWheelEvent>

namespace ks {

Appearance::Appearance(Settings* settings, Exporter* exporter, QWidget* window)
    : QObject(window),
      settings_(settings),
      exporter_(exporter),
      actions_{createThemeMenu(window)->menuAction(), createZoomMenu(window)->menuAction()} {}

void Appearance::apply(const Settings& settings) {
    Theme::instance().apply(settings.theme(), settings.zoom());
}

QMenu* Appearance::createThemeMenu(QWidget* window) {
    auto* menu = new QMenu(tr("T&heme"), window);
    auto* group = new QActionGroup(menu);
    const auto offer = [&](const char* name, const QString& text, Theme::Mode mode) {
        QAction* action = makeAction(window, name, text, {}, [this, mode] {
            settings_->setTheme(mode);
            apply(*settings_);
        });
        action->setCheckable(true);
        connect(menu, &QMenu::aboutToShow, action,
                [this, action, mode] { action->setChecked(mode == settings_->theme()); });
        menu->addAction(group->addAction(action));
    };
    offer("systemTheme", tr("&System"), Theme::Mode::System);
    offer("lightTheme", tr("&Light"), Theme::Mode::Light);
    offer("darkTheme", tr("&Dark"), Theme::Mode::Dark);
    return menu;
}

QMenu* Appearance::createZoomMenu(QWidget* window) {
    auto* menu = new QMenu(tr("Te&xt Size"), window);
    QAction* larger =
        makeAction(window, "zoomIn", tr("&Larger"), Qt::CTRL | Qt::Key_Plus, [this] { stepZoom(1); });
    // On many keyboards the plus needs Shift.
    larger->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    menu->addActions(
        {larger,
         makeAction(window, "zoomOut", tr("&Smaller"), Qt::CTRL | Qt::Key_Minus, [this] { stepZoom(-1); }),
         makeAction(window, "usualZoom", tr("&Usual"), Qt::CTRL | Qt::Key_0, [this] {
             settings_->setZoom(Settings::kUsualZoom);
             apply(*settings_);
         })});
    return menu;
}

void Appearance::stepZoom(int direction) {
    const std::ptrdiff_t next =
        std::ranges::find(Settings::kZooms, settings_->zoom()) - Settings::kZooms.begin() + direction;
    if (next >= 0 && next < std::ssize(Settings::kZooms)) {
        settings_->setZoom(Settings::kZooms.at(static_cast<std::size_t>(next)));
        apply(*settings_);
    }
    exporter_->report(tr("Text size: %1%").arg(settings_->zoom()));
}

void Appearance::turnWheel(const QWheelEvent& event) {
    // A touchpad sends parts of a notch.
    wheelTurn_ = event.modifiers().testFlag(Qt::ControlModifier) ? wheelTurn_ + event.angleDelta().y() : 0;
    if (std::abs(wheelTurn_) >= QWheelEvent::DefaultDeltasPerStep) {
        stepZoom(std::exchange(wheelTurn_, 0) > 0 ? 1 : -1);
    }
}

} // namespace ks
