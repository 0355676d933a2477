#pragma once

#include "app/window/main_window.h"

#include <QApplication>

#include <chrono>
#include <functional>

namespace ks::bench {

/// On the clock of Python's time.monotonic(), so that the launch itself can be counted.
inline double now() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

/// When the benchmark started this program; else now.
inline double launchTime() {
    return qEnvironmentVariableIsSet("LAUNCHED_AT") ? qEnvironmentVariable("LAUNCHED_AT").toDouble() : now();
}

/// Runs the event loop until `done`, and then until the window has been painted.
inline double paintedWhen(const std::function<bool()>& done) {
    while (!done()) {
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    QApplication::processEvents();
    QApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest);
    return now();
}

/// Starts on the log in the first argument, with the mapping in the second if there is one.
template <typename Page>
Page& firstPage(MainWindow& window) {
    const QStringList arguments = QApplication::arguments();
    window.opener().open({arguments.value(1), {.mappingPath = arguments.value(2)}});
    window.show();
    paintedWhen([&] { return window.currentPage() != nullptr; });
    return *qobject_cast<Page*>(window.currentPage());
}

} // namespace ks::bench
