#include "models/runs/readers/code_extraction.h"

#include "models/core/fences.h"
#include "models/core/strings.h"

namespace ks {

std::string_view extractCode(std::string_view reply) {
    const std::vector<Fence> fences = findFences(reply);
    const auto rank = [](const Fence& fence) { return std::pair(fence.closed, fence.isPython()); };
    const Fence* best = nullptr;
    for (const Fence& fence : fences) {
        if (best == nullptr || rank(fence) >= rank(*best)) {
            best = &fence;
        }
    }
    return trimmed(best != nullptr ? best->body : reply);
}

ThoughtAndAnswer splitThought(std::string_view reply) {
    constexpr std::string_view kOpening = "<think>";
    constexpr std::string_view kClosing = "</think>";
    const std::string_view text = trimmed(reply);
    // Chat templates put the opening tag into the prompt, so many replies have only the closing one.
    const std::size_t start = text.starts_with(kOpening) ? kOpening.size() : 0;
    const std::size_t end = start > 0 ? text.find(kClosing) : text.find(std::string(kClosing) + '\n');
    if (end == kNotFound || (start == 0 && contains(text.substr(0, end), kOpening))) {
        return {{}, reply};
    }
    return {trimmed(text.substr(start, end - start)), trimmed(text.substr(end + kClosing.size()))};
}

std::optional<std::string_view> insideWrappingFence(std::string_view answer) {
    constexpr std::string_view kTicks = "```";
    answer = trimmed(answer);
    const std::size_t lineEnd = answer.find('\n');
    if (!answer.starts_with(kTicks) || !answer.ends_with(kTicks) || lineEnd == kNotFound) {
        return std::nullopt;
    }
    const std::size_t tickCount = answer.find_first_not_of('`');
    std::string_view body = answer.substr(lineEnd);
    body.remove_suffix(body.size() - 1 - body.find_last_not_of('`'));
    // A line that closes it earlier makes these two fences, with prose between them.
    if (contains(body, '\n' + std::string(tickCount, '`'))) {
        return std::nullopt;
    }
    return trimmed(body);
}

} // namespace ks
