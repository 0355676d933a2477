#pragma once

#include "app/window/settings.h"

#include <QObject>

class QAction;
class QMenu;
class QWheelEvent;

namespace ks {

class Exporter;

/// Applies the theme and the size of the text, and has the menus that choose them.
class Appearance : public QObject {
    Q_OBJECT

public:
    Appearance(Settings* settings, Exporter* exporter, QWidget* window);

    static void apply(const Settings& settings);
    /// The entries of both menus.
    QList<QAction*> actions() const { return actions_; }
    /// With Ctrl, it changes the size of the text.
    void turnWheel(const QWheelEvent& event);

private:
    QMenu* createThemeMenu(QWidget* window);
    QMenu* createZoomMenu(QWidget* window);
    void stepZoom(int direction);

    Settings* settings_;
    Exporter* exporter_;
    QList<QAction*> actions_;
    int wheelTurn_ = 0;
};

} // namespace ks
