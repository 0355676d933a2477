#include "tests/support/test_class.h"

#include <iostream>
#include <map>

namespace ks::test {
namespace {

auto& testClasses() {
    static std::map<QString, MakeTest> classes;
    return classes;
}

} // namespace

bool addTestClass(const char* file, MakeTest make) {
    return testClasses().emplace(QString(file).section("/tests/", -1).remove("_test.cpp"), make).second;
}

void isolate(const Folder& home) {
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "KERNELSCOPE_LOCKS"}) {
        qputenv(name, home.path().toUtf8());
    }
    qputenv("KERNELSCOPE_RUNNER", KERNELSCOPE_RUNNER);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
}

int runTestClass(int argc, char** argv) {
    const auto found = testClasses().find(argc > 1 ? argv[1] : "");
    if (found == testClasses().end()) {
        std::cerr << "The first argument must be one of:\n";
        for (const auto& [name, make] : testClasses()) {
            std::cerr << "  " << name.toStdString() << '\n';
        }
        return 2;
    }
    installLanguage();
    return QTest::qExec(found->second().get(), argc - 1, argv + 1);
}

} // namespace ks::test
