#include "models/core/strings.h"
#include "models/runs/review/detours.h"
#include "models/runs/review/shortcuts.h"

#include <QSet>

namespace ks {
namespace {

/// `side.wait_stream(current)` and `current_stream().synchronize()` wait for the wrong stream.
bool joins(std::string_view action, std::string_view stream) {
    static const auto waits =
        regex(R"(\b(\w++)(?:\[\w*+\]|\([\w.=]*+\))?\.(?:wait_stream|wait_event|wait|synchronize)\()");
    const std::string_view subject = captureOf(waits, action);
    return !subject.empty() &&
           (contains(action, ".synchronize(") ? subject != "current_stream" : subject != stream);
}

/// Whether the statement's work goes into a CUDA graph, and so does not run there.
bool isCaptured(const Outline& outline, int index) {
    static const auto captures = regex(R"(\bcuda\.graph\(|\.capture_begin\()");
    return matches(captures, outline[index].text) ||
           (outline[index].end > index + 1 && matches(captures, outline[index + 1].text));
}

Places looseInPython(const Outline& outline) {
    static const auto creates = regex(R"(\b(?:External)?Stream\s*\()");
    static const auto uses = regex(
        R"((?|\b(?:cuda\.stream|set_stream)\(\s*+(?:\w++\.)*+(\w*+)|\b(\w++)\.cuda_stream\b|\Awith (?:\w++\.)*+(\w*stream):))");
    static const auto namesCurrent = regex(R"(\A(?:\w++\.)*+(?:current|default)_stream\([^()]*+\)\z)");
    std::unordered_set<std::string_view> current{"current_stream", "default_stream"};
    Places created;
    Places loose;
    bool isAccountedFor = false;
    for (int index = 0, walks = 0; index < outline.size() && walks < kMostWalks; ++index) {
        const Outline::Statement& each = outline[index];
        if (matches(creates, each.text)) {
            created.push_back(each.begin);
        } else if (matches(namesCurrent, each.value)) {
            current.insert(each.name.empty() ? each.keyword() : each.name);
        }
        const std::string_view stream = captureOf(uses, each.text);
        if (isCaptured(outline, index)) {
            isAccountedFor = true;
        } else if (!stream.empty() && !current.contains(stream)) {
            ++walks;
            isAccountedFor = true;
            if (Detours::from(outline, index, [&](int next) {
                    return joins(outline[next].action, stream);
                }).any()) {
                loose.push_back(each.begin);
            }
        }
    }
    if (!created.empty() && (!loose.empty() || !isAccountedFor)) {
        created.insert(created.end(), loose.begin(), loose.end());
        return created;
    }
    return {};
}

Places looseInCuda(const QString& cuda) {
    static const auto creates = regex(
        R"(\b(?|cu(?:da)?StreamCreate\w*+[\s(&]*+(?:\w++(?:\.|->))*+(\w*+)|getStreamFromPool|cudaStreamPerThread))");
    static const auto ends = regex(
        R"(\bcu(?:da)?(?:Stream(?:Synchronize|EndCapture)\(|(EventRecord)\([^,;]{0,80}+,)\s*+(?:\w++(?:\.|->))*+(\w++))");
    const bool waitsForEvents = cuda.contains(u"StreamWaitEvent");
    QSet<QString> joined;
    for (const QRegularExpressionMatch& match : ends.globalMatch(cuda)) {
        if (waitsForEvents || !match.hasCaptured(1)) {
            joined.insert(match.captured(2));
        }
    }
    Places places;
    for (const QRegularExpressionMatch& match : creates.globalMatch(cuda)) {
        if (!joined.contains(match.captured(1))) {
            places.push_back(static_cast<std::size_t>(match.capturedStart()));
        }
    }
    return places;
}

} // namespace

Places findLooseStreams(const Outline& outline) {
    Places places = looseInPython(outline);
    std::ranges::copy(looseInCuda(widened(outline.layers().cuda)), std::back_inserter(places));
    return places;
}

} // namespace ks
