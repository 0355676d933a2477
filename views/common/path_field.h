#pragma once

#include "views/common/dialogs.h"

#include <QLineEdit>

namespace ks {

/// A path to type, with a button that picks it.
class PathField : public QLineEdit {
public:
    PathField(PathKind kind, const QString& title);

    QString path() const { return withHomeSpeltOut(text().trimmed()); }
};

} // namespace ks
