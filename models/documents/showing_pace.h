#pragma once

#include <chrono>
#include <cstdint>

namespace ks {

/// Decides which snapshots of a load go on show. Each is arranged and summed up anew, ahead of the reading,
/// so at a fixed pace a large log would leave the reading no core.
class ShowingPace {
public:
    using Clock = std::chrono::steady_clock;

    bool admits(std::size_t episodes, Clock::time_point now) {
        // Several times what showing an episode costs.
        constexpr std::chrono::microseconds kPausePerEpisode(10);
        if (now < next_) {
            return false;
        }
        next_ = now + kPausePerEpisode * static_cast<std::int64_t>(episodes);
        return true;
    }

private:
    Clock::time_point next_;
};

} // namespace ks
