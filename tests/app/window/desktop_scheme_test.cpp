#include "app/window/desktop_scheme.h"
#include "tests/support/test_class.h"
#include "views/common/theme.h"

#include <QApplication>
#include <QProcess>
#include <QTemporaryDir>

using namespace ks;
using namespace ks::test;

// It must not use Qt's D-Bus module itself: that would register types which the program might lack.
class DesktopSchemeTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    QProcess bus_;

    static bool isDark() { return QApplication::palette().window().color().lightness() < 60; }

    static bool announce(const QString& scheme) {
        return QProcess::execute("dbus-send",
                                 {"--session", "--type=signal", "/org/freedesktop/portal/desktop",
                                  "org.freedesktop.portal.Settings.SettingChanged",
                                  "string:org.freedesktop.appearance", "string:color-scheme",
                                  "variant:uint32:" + scheme}) == 0;
    }

private Q_SLOTS:
    void initTestCase() {
        // The usual configuration would start the machine's real portal.
        QFile configuration(folder_.filePath("bus.conf"));
        QVERIFY(configuration.open(QIODevice::WriteOnly));
        configuration.write("<busconfig><listen>unix:dir=" + folder_.path().toUtf8() +
                            R"(</listen><policy context="default"><allow send_destination="*"/>)"
                            R"(<allow receive_sender="*"/></policy></busconfig>)");
        configuration.close();
        bus_.start("dbus-daemon", {"--config-file=" + configuration.fileName(), "--print-address"});
        QVERIFY2(bus_.waitForReadyRead(), qPrintable(bus_.errorString()));
        qputenv("DBUS_SESSION_BUS_ADDRESS", bus_.readLine().trimmed());
    }

    void cleanupTestCase() {
        bus_.terminate();
        bus_.waitForFinished();
    }

    void theThemeFollowsAChangeOfTheDesktop() {
        Theme::instance().apply(Theme::Mode::System, 100);
        const DesktopScheme scheme;
        QVERIFY(!isDark());
        // The bus drops what is announced before it has read the subscription.
        QTRY_VERIFY(announce("1") && isDark());
        QVERIFY(announce("2"));
        QTRY_VERIFY(!isDark());
    }
};

KS_TEST(DesktopSchemeTest)

#include "desktop_scheme_test.moc"
