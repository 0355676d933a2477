#include "gpu/protocol/event.h"

#include "gpu/protocol/json_line.h"

#include <algorithm>
#include <array>

namespace ks {
namespace {

Phase phaseNamed(std::string_view name) {
    constexpr std::array<std::string_view, 7> kNames{"queued",   "starting", "building", "waiting",
                                                     "checking", "timing",   "tracing"};
    const auto* found = std::ranges::find(kNames, name);
    return found == kNames.end() ? Phase::Starting : static_cast<Phase>(found - kNames.begin());
}

} // namespace

RunnerEvent RunnerEvent::parse(std::string_view line) {
    // A login script may have printed something before the first line, and not ended it.
    const std::size_t start = std::min(line.find(R"({"event":"hello")"), line.find(R"({"event":"absent")"));
    const WireJson json = parseLine(start == std::string_view::npos ? line : line.substr(start));
    const std::string kind = textOf(json, "event");
    RunnerEvent event{.id = wholeOf(json, "id")};
    if (kind == "hello") {
        event.kind = Kind::Hello;
        event.protocol = wholeOf(json, "protocol");
        event.cores = wholeOf(json, "cores");
        event.memoryBytes = numberOf(json, "memory_bytes");
        event.confines = flagOf(json, "confines");
        event.prepares = flagOf(json, "prepares");
        event.text = textOf(json, "version");
    } else if (kind == "absent") {
        event.kind = Kind::Absent;
    } else if (kind == "phase") {
        event.kind = Kind::Phase;
        event.phase = phaseNamed(textOf(json, "phase"));
        event.share = numberOf(json, "share");
        event.text = textOf(json, "detail");
    } else if (kind == "output") {
        event.kind = Kind::Output;
        event.text = textOf(json, "text");
    } else if (kind == "result" || kind == "provisional") {
        event.kind = kind == "result" ? Kind::Result : Kind::Provisional;
        event.text = lineOf(fieldOf(json, "result"));
    } else if (kind == "cancelled") {
        event.kind = Kind::Cancelled;
    } else if (kind == "error") {
        event.kind = Kind::Refused;
        event.text = textOf(json, "message");
    }
    return event;
}

} // namespace ks
