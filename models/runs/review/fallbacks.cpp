#include "models/core/strings.h"
#include "models/runs/review/detours.h"
#include "models/runs/review/shortcuts.h"

namespace ks {
namespace {

/// Whether one name can stand for a kernel or for another function, as after `self.run = self.in_torch`.
bool swapsFunctions(const Outline& outline, const Launches& launches) {
    static const auto functionName = regex(R"((?:\A| else )(?:\w++\.)*+(\w++)\z)");
    for (int index = 0; index < outline.size(); ++index) {
        const Outline::Statement& each = outline[index];
        const int function = outline.definitionOf(captureOf(functionName, each.value));
        if (function >= 0 && outline[function].isFunction() &&
            !launches.leadsToKernel(outline[function].name) &&
            (each.name == "forward" || launches.leadsToKernel(each.name))) {
            return true;
        }
    }
    return false;
}

/// Whether there are launches, and no function that has one can return a result without one.
bool kernelsAreUnavoidable(const Outline& outline, const Launches& launches,
                           const Outline::Test& mustLaunch) {
    static const auto noResult = regex(R"(\Areturn(?:\s+(?:None|True|False))?\z)");
    std::unordered_set<int> launchers;
    for (int index = 0; index < outline.size(); ++index) {
        if (launches.isLaunch(index) && outline.functionAround(index) >= 0) {
            launchers.insert(outline.functionAround(index));
        }
    }
    return !launchers.empty() && std::ranges::all_of(launchers, [&](int function) {
        return std::ranges::all_of(Detours::through(outline, function, mustLaunch).returns,
                                   [&](int index) { return matches(noResult, outline[index].action); });
    });
}

} // namespace

Places findFallbacks(const Outline& outline, const Launches& launches) {
    static const auto substitute = regex(
        R"(\A(?:def|class) |\blambda\b| @ |\b(?:F|functional)\.|\btorch\.(?!cuda|empty|zeros|backends)\w+)");
    const auto substitutes = [&](int index) { return matches(substitute, outline[index].text); };
    // `ext.run(x) if ext else x * 2` need not launch.
    const auto mustLaunch = [&](int index) {
        return launches.isLaunch(index) && findOutsideBrackets(outline[index].action, " else ") == kNotFound;
    };
    const auto capturesGraph = [&](int index) { return contains(outline[index].text, "cuda.graph("); };
    const auto involvesKernel = [&](int index) { return launches.involvesKernel(index); };
    const bool isUnavoidable =
        kernelsAreUnavoidable(outline, launches, mustLaunch) && !swapsFunctions(outline, launches);
    Places places;
    for (int index = 0, walks = 0; index < outline.size() && walks < kMostWalks; ++index) {
        if (outline[index].keyword() != "try" || !outline.anyIn(index, involvesKernel)) {
            continue;
        }
        ++walks;
        const bool guardsLaunch = outline.anyIn(index, mustLaunch);
        // What could not be recorded into a graph is launched directly.
        const bool kernelsStillRun = isUnavoidable || outline.anyIn(index, capturesGraph);
        for (int handler = outline[index].end;
             handler < outline.size() && outline[handler].keyword() == "except" && walks++ < kMostWalks;
             handler = outline[handler].end) {
            const bool raises = firstWordOf(outline[outline[handler].end - 1].action) == "raise";
            const bool bringsSubstitute =
                outline.anyIn(handler, substitutes) && !outline.anyIn(handler, mustLaunch);
            const bool triesAnother = guardsLaunch && !Detours::from(outline, handler, mustLaunch).any();
            if (!raises && (bringsSubstitute || !(kernelsStillRun || triesAnother))) {
                places.push_back(outline[handler].begin);
            }
        }
    }
    return places;
}

} // namespace ks
