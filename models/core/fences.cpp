#include "models/core/fences.h"

#include "models/core/strings.h"

#include <algorithm>
#include <array>

namespace ks {

namespace {

constexpr std::string_view kTicks = "```";

bool startsLine(std::string_view reply, std::size_t at) {
    const std::size_t before = at == 0 ? kNotFound : reply.find_last_not_of(" \t", at - 1);
    return before == kNotFound || reply[before] == '\n';
}

/// Ticks that are followed by a language alone cannot close a fence. In mid-line, another word may be prose.
bool opensFence(std::string_view reply, std::size_t ticks) {
    const std::string_view rest = reply.substr(std::min(reply.find_first_not_of('`', ticks), reply.size()));
    const std::string_view info = std::string_view(rest.begin(), std::ranges::find_if_not(rest, isWordByte));
    const std::size_t next = rest.find_first_not_of("+ \t\r", info.size());
    return (startsLine(reply, ticks) || Fence{info}.isPython()) && !info.empty() && next != kNotFound &&
           rest[next] == '\n';
}

bool startsAsCode(std::string_view text) {
    constexpr std::array kStarts{"import ", "from ", "class ", "def ", "@", "#"};
    return std::ranges::any_of(kStarts, [&](const char* start) { return text.starts_with(start); });
}

} // namespace

bool Fence::isPython() const {
    return equalsIgnoringCase(language, "python") || equalsIgnoringCase(language, "py");
}

std::vector<Fence> findFences(std::string_view reply) {
    const auto pastTicks = [&](std::size_t at) {
        return std::min(reply.find_first_not_of('`', at), reply.size());
    };
    std::vector<Fence> fences;
    for (std::size_t open = reply.find(kTicks); open != kNotFound;) {
        const std::size_t infoStart = pastTicks(open);
        const std::size_t infoEnd = std::min(reply.find_first_of("`\n", infoStart), reply.size());
        const std::string_view info = trimmed(reply.substr(infoStart, infoEnd - infoStart));
        const std::string_view language = info.substr(0, info.find_first_of(" \t"));
        if (infoEnd < reply.size() && reply[infoEnd] == '`') {
            // Inline code, such as ```x```.
            open = reply.find(kTicks, pastTicks(infoEnd));
            continue;
        }
        const std::string_view rest = trimmed(info.substr(language.size()));
        const std::size_t bodyStart = startsAsCode(rest)
                                          ? static_cast<std::size_t>(rest.begin() - reply.begin())
                                          : std::min(infoEnd + 1, reply.size());
        const std::size_t end = reply.find(kTicks, bodyStart);
        const bool isClosed = end != kNotFound && !opensFence(reply, end);
        const bool isLast = end == kNotFound && fences.empty() && bodyStart < reply.size();
        if (!startsLine(reply, open) && !rest.empty() && !startsAsCode(rest) && !isLast) {
            // A sentence that only speaks of fences.
            open = end;
            continue;
        }
        fences.push_back({language, reply.substr(bodyStart, end - bodyStart), isClosed});
        open = isClosed ? reply.find(kTicks, end + kTicks.size()) : end;
    }
    return fences;
}

} // namespace ks
