#pragma once

#include "app/window/main_window.h"
#include "tests/bench/timing.h"
#include "views/dashboard/dashboard_view.h"

#include <QJsonObject>
#include <QScrollBar>
#include <QThread>

namespace ks::bench {

/// Works the window, and times each step.
class Steps {
public:
    explicit Steps(MainWindow& window) : window_(window) {}

    /// Returns the seconds until its result is on screen. The window answers between turns of its
    /// event loop, so the longest turn is its longest stall.
    double run(const char* name, const std::function<void()>& action) {
        const double start = now();
        timed(name, action);
        for (int idleTurns = 0; idleTurns < kTurnsToPaint;) {
            QThread::msleep(idleTurns == 0 ? 1 : 0);
            timed(name, [] { QApplication::processEvents(); });
            idleTurns = std::ranges::any_of(window_.findChildren<LatestJob*>(), &LatestJob::isBusy)
                            ? 0
                            : idleTurns + 1;
        }
        return now() - start;
    }

    /// One turn of the event loop, after a rest that leaves the cores to the workers.
    void turn(const char* name) {
        QThread::msleep(1);
        timed(name, [] { QApplication::processEvents(); });
    }

    void scrollThrough(const char* name, DashboardView& dashboard) {
        QScrollBar* bar = dashboard.verticalScrollBar();
        for (int value = 0; value < bar->maximum() + bar->pageStep(); value += bar->pageStep()) {
            run(name, [&] { bar->setValue(value); });
        }
        run(name, [&] { bar->setValue(bar->pageStep() / 3); });
    }

    QJsonObject takeStalls() { return std::exchange(stalls_, {}); }

private:
    /// A result, the layouts that it changes, and then the paint.
    static constexpr int kTurnsToPaint = 8;

    void timed(const char* name, const std::function<void()>& action) {
        const double start = now();
        action();
        stalls_[name] = std::max(stalls_[name].toDouble(), 1'000 * (now() - start));
    }

    MainWindow& window_;
    QJsonObject stalls_;
};

} // namespace ks::bench
