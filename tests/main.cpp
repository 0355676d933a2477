#include "tests/support/test_class.h"

#ifdef QT_WIDGETS_LIB
#include <QApplication>
using Application = QApplication;
#else
using Application = QCoreApplication;
#endif

int main(int argc, char** argv) {
    const ks::test::Folder home;
    ks::test::isolate(home);
    const Application application(argc, argv);
    return ks::test::runTestClass(argc, argv);
}
