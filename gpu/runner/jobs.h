#pragma once

#include "gpu/protocol/json_line.h"
#include "gpu/runner/pipe.h"

#include <poll.h>

#include <chrono>
#include <list>
#include <span>

namespace ks {

/// The runner's jobs, and a spare: processes that have started ahead, and that serve one job at most.
class Jobs {
public:
    /// A spare ends after `idleLimit`. With 0 there is none.
    explicit Jobs(std::chrono::seconds idleLimit) : idleLimit_(idleLimit) {}

    bool isEmpty() const { return jobs_.empty(); }
    bool has(const WireJson& id) const;
    /// Throws std::system_error.
    void start(const WireJson& request);
    /// Makes sure that the spare is for a run like that one.
    void prepare(const WireJson& request);
    void cancel(const WireJson& id);
    /// Ends every job and spare, and starts no further spare.
    void stop();

    std::vector<pollfd> descriptors() const;
    /// Returns the lines for the caller. Call it at least once a second.
    std::string follow(std::span<const pollfd> polled);

private:
    using Clock = std::chrono::steady_clock;

    struct Job {
        WireJson id; ///< Null for a spare.
        /// What the spare that follows it is started for; null once that has happened.
        WireJson forecast;
        pid_t supervisor = 0;
        Descriptor lifeline;
        Inbox events;
        Clock::time_point wantedAt = Clock::now();
        bool hasEnded = false; ///< Its last line has come.

        bool isSpare() const { return id.is_null() && lifeline.isOpen(); }
    };

    Job* spareFor(const WireJson& request);
    void launch(const WireJson& request, bool isSpare);
    std::string relay(Job& job);

    std::chrono::seconds idleLimit_;
    std::list<Job> jobs_;
};

} // namespace ks
