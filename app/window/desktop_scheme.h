#pragma once

#include <QObject>

class QDBusVariant;

namespace ks {

/// Tells the theme whether the desktop prefers dark, now and whenever that changes. Qt 6.4 does not ask the
/// desktop's portal itself.
class DesktopScheme : public QObject {
    Q_OBJECT

public:
    DesktopScheme();

private Q_SLOTS:
    static void follow(const QString& group, const QString& key, const QDBusVariant& value);
};

} // namespace ks
