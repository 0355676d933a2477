#include "views/common/path_field.h"

#include "models/core/translate.h"
#include "views/common/icons.h"

#include <QAction>

namespace ks {

PathField::PathField(PathKind kind, const QString& title) {
    setAccessibleName(title);
    QAction* browse = addAction(themedIcon("folder"), TrailingPosition);
    browse->setText(Text::tr("Browse…"));
    browse->setShortcut(Qt::ALT | Qt::Key_Down);
    browse->setShortcutContext(Qt::WidgetShortcut);
    browse->setToolTip(Text::tr("Browse… (Alt+Down)"));
    connect(browse, &QAction::triggered, this, [this, kind, title] {
        askForPath(this, kind, title, path(), [this](const QString& chosen) { setText(chosen); });
    });
}

} // namespace ks
