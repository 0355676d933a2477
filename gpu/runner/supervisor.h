#pragma once

#include "gpu/protocol/json_line.h"
#include "gpu/runner/pipe.h"

namespace ks {

/// The whole life of one job's supervising process. It runs the harness, writes the job's events, and
/// leaves no process or file behind. It gives up when `lifeline` closes, which also happens when the
/// runner is killed. For a spare, `request` is only a forecast, and the real one comes on the lifeline.
void supervise(WireJson request, bool isSpare, Inbox lifeline, const Descriptor& events);

/// The last line of a job that the harness could not finish.
std::string failureLine(const WireJson& id, const std::string& message, const std::string& problem = {});

} // namespace ks
