#pragma once

#include "models/core/language.h"
#include "tests/support/logs.h"

#include <QTest>

#define VERIFY_CONTAINS(text, part)                                                                          \
    QVERIFY2(QString(text).contains(part), qPrintable("got: " + QString(text)))

/// Follows the class of a file such as tests/models/code/diff_test.cpp, and names it models/code/diff.
#define KS_TEST(Class) const bool kHas##Class = ks::test::addTestClass<Class>(__FILE__);

namespace ks::test {

using MakeTest = std::unique_ptr<QObject> (*)();

bool addTestClass(const char* file, MakeTest make);

template <typename Class>
bool addTestClass(const char* file) noexcept {
    return addTestClass(file, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
}

/// Gives this process settings and a store of its own, and no screen. It comes before the application.
void isolate(const Folder& home);

/// Runs the class that the first argument names, in English. Qt Test takes the other arguments.
int runTestClass(int argc, char** argv);

} // namespace ks::test
