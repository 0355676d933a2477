#pragma once

#include "models/run/turn_choice.h"

#include <QWidget>

namespace ks {

/// The content of one tab of the window.
class TabPage : public QWidget {
    Q_OBJECT

public:
    struct Status {
        QString counts;
        std::size_t warnings = 0;
        QStringList origin;
    };

    using QWidget::QWidget;

    virtual QString title() const = 0;
    /// For the tab's tooltip.
    virtual QString location() const { return title(); }

    /// For the window's menus while this tab is the current one. A null entry is a separator.
    virtual QList<QAction*> fileActions() const { return {}; }
    virtual QList<QAction*> editActions() const { return {}; }
    virtual QList<QAction*> viewActions() const { return {}; }
    virtual QList<QAction*> runActions() const { return {}; }

    virtual Status status() const { return {}; }
    virtual void showWarnings() {}

    /// The one that a re-run would take.
    virtual TurnChoice turnOnShow() const { return {}; }

Q_SIGNALS:
    void turnOnShowChanged();
    void statusChanged();
    /// Its title or its actions.
    void changed();
};

} // namespace ks
