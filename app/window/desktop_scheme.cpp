#include "app/window/desktop_scheme.h"

#include "views/common/theme.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingReply>
#include <QDBusVariant>

namespace ks {
namespace {

constexpr const char* kPath = "/org/freedesktop/portal/desktop";
constexpr const char* kInterface = "org.freedesktop.portal.Settings";
constexpr const char* kGroup = "org.freedesktop.appearance";
constexpr const char* kKey = "color-scheme";
constexpr uint kPrefersDark = 1;

} // namespace

DesktopScheme::DesktopScheme() {
    // Without an address, Qt would start a bus of its own.
    if (qEnvironmentVariableIsEmpty("DBUS_SESSION_BUS_ADDRESS")) {
        return;
    }
    // The slot's argument types are looked up by name, and Qt 6.4 does not register this one by itself.
    qRegisterMetaType<QDBusVariant>();
    QDBusConnection bus = QDBusConnection::sessionBus();
    bus.connect({}, kPath, kInterface, "SettingChanged", this, SLOT(follow(QString, QString, QDBusVariant)));
    QDBusMessage question =
        QDBusMessage::createMethodCall("org.freedesktop.portal.Desktop", kPath, kInterface, "Read");
    question << kGroup << kKey;
    auto* watcher = new QDBusPendingCallWatcher(bus.asyncCall(question), this);
    connect(watcher, &QDBusPendingCallWatcher::finished, this, [watcher] {
        // The answer is a variant within a variant. No preference leaves the palette to decide.
        if (const QDBusPendingReply<QDBusVariant> answer = *watcher; answer.isValid()) {
            if (const auto scheme = answer.value().variant().value<QDBusVariant>();
                scheme.variant().toUInt() != 0) {
                follow(kGroup, kKey, scheme);
            }
        }
    });
}

void DesktopScheme::follow(const QString& group, const QString& key, const QDBusVariant& value) {
    if (group == kGroup && key == kKey) {
        Theme::instance().setSystemIsDark(value.variant().toUInt() == kPrefersDark);
    }
}

} // namespace ks
