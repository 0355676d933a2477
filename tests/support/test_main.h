#pragma once

#include "models/base/language.h"
#include "tests/support/logs.h"

#include <QTest>

#define VERIFY_CONTAINS(text, part)                                                                          \
    QVERIFY2(QString(text).contains(part), qPrintable("got: " + QString(text)))

namespace ks::test {

/// Runs a test class off screen, in English, with settings and a store of its own.
template <typename Test, typename Application = QCoreApplication>
int runTests(int argc, char** argv) {
    const Folder home;
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "KERNELSCOPE_LOCKS"}) {
        qputenv(name, home.path().toUtf8());
    }
    qputenv("KERNELSCOPE_RUNNER", KERNELSCOPE_RUNNER);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    const Application application(argc, argv);
    installLanguage();
    Test test;
    return QTest::qExec(&test, argc, argv);
}

} // namespace ks::test
