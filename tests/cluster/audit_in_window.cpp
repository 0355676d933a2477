// Audits a run from the real window on the CPU of a saved target, and then obeys its input, a line at a time:
// "cancel" presses that button and answers once the audit has ended, and anything else closes the window.
//   audit_in_window RUN TARGET

#include "models/core/language.h"
#include "models/documents/batch_job.h"
#include "models/documents/rerun_queue.h"
#include "models/rerun/store/target_file.h"
#include "tests/support/window/window_driver.h"

#include <QApplication>
#include <QPushButton>

#include <iostream>

using namespace ks;

int main(int argc, char** argv) try {
    const QApplication application(argc, argv);
    installLanguage();
    // Unlike the real window, this program does not lie beside the runner.
    qputenv("KERNELSCOPE_RUNNER", KERNELSCOPE_RUNNER);
    const Target target = savedTarget(QApplication::arguments().value(2));
    test::WindowDriver user;
    user.find<RerunQueue>()->setSettings({.target = target, .device = kCpuDevice});
    user.open(QApplication::arguments().value(1));
    user.press(Qt::Key_R, Qt::ControlModifier | Qt::ShiftModifier);
    user.click(user.find<QPushButton>("executeBatch"));
    for (std::string line; std::getline(std::cin, line) && line == "cancel";) {
        user.click(user.find<QPushButton>("cancelBatchButton"));
        user.waitUntil([&] { return !user.find<BatchJob>()->isBusy(); });
        std::cout << user.find<BatchJob>()->end().summary.toStdString() << '\n' << std::flush;
    }
    return user.window().close() ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
