#pragma once

#include <sys/resource.h>

#include <future>

namespace ks {

/// For work that takes every core, and so must give way to the window and to short jobs.
template <typename Work>
auto atLowPriority(const Work& work) {
    // On Linux this holds for one thread and those it starts, and cannot be undone: hence a new thread.
    const auto lowered = [&work] {
        constexpr int kNiceness = 8;
        setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + kNiceness);
        return work();
    };
    return std::async(std::launch::async, lowered).get();
}

} // namespace ks
