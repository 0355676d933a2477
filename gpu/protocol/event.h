#pragma once

#include <cstdint>
#include <string>

namespace ks {

/// In the order in which a job passes them.
enum class Phase : std::uint8_t { Queued, Starting, Building, Waiting, Checking, Timing, Tracing, Done };

/// One line from the runner.
struct RunnerEvent {
    /// `Absent` comes before the runner itself, from a host that has no copy of it.
    enum class Kind : std::uint8_t {
        Other,
        Absent,
        Hello,
        Phase,
        Output,
        Provisional,
        Result,
        Cancelled,
        Refused
    };

    Kind kind = Kind::Other;
    int id = 0;
    int protocol = 0;
    int cores = 0;
    double memoryBytes = 0; ///< NaN if the runner does not say.
    bool confines = false;  ///< Older runners would pass over the request for it.
    bool prepares = false;
    Phase phase = Phase::Starting;
    double share = 0; ///< Of the phase; NaN if unknown.
    std::string
        text; ///< The version, a phase's detail, the output, the result's JSON, or why it was refused.

    static RunnerEvent parse(std::string_view line);
};

} // namespace ks
