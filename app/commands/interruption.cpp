#include "app/commands/interruption.h"

#include "models/core/error.h"

#include <QScopeGuard>

#include <array>
#include <atomic>
#include <csignal>
#include <thread>

namespace ks {
namespace {

std::atomic<int> caught = 0;

} // namespace

void runInterruptibly(const std::function<void(const std::stop_token&)>& work) {
    constexpr std::array kSignals{SIGINT, SIGTERM, SIGHUP};
    constexpr auto kPause = std::chrono::milliseconds(20);
    std::array<void (*)(int), kSignals.size()> before{};
    for (std::size_t index = 0; index < kSignals.size(); ++index) {
        // One that nohup has turned off stays off.
        before.at(index) = std::signal(kSignals.at(index), [](int number) { caught = number; });
        if (before.at(index) == SIG_IGN) {
            std::signal(kSignals.at(index), SIG_IGN);
        }
    }
    const auto restore = qScopeGuard([&] {
        for (std::size_t index = 0; index < kSignals.size(); ++index) {
            std::signal(kSignals.at(index), before.at(index));
        }
        if (caught != 0) {
            std::raise(caught);
        }
    });
    // A handler may do no more than set a flag.
    const std::stop_source stop;
    const std::jthread watcher([&](const std::stop_token& done) {
        while (!done.stop_requested() && caught == 0) {
            std::this_thread::sleep_for(kPause);
        }
        stop.request_stop();
    });
    try {
        work(stop.get_token());
    } catch (const Cancelled&) {
        return; // The signal is raised again on the way out.
    }
}

} // namespace ks
