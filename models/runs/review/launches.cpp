#include "models/runs/review/launches.h"

#include <algorithm>

namespace ks {
namespace {

/// The names by which other statements can get at what this one does.
std::vector<std::string_view> handlesOf(const Outline& outline, int index, bool isOrigin) {
    static const auto passesArguments = regex(R"(\(\s*+[^)])");
    const Outline::Statement& statement = outline[index];
    std::vector<std::string_view> handles{statement.name};
    if (statement.text.starts_with('@') && index + 1 < outline.size()) {
        handles.push_back(outline[index + 1].name);
    }
    // `ext = build()` names the kernels, but `out = ext.run(x)` only their result.
    if (statement.name.empty() && !statement.value.empty() &&
        (isOrigin || !matches(passesArguments, statement.value))) {
        handles.push_back(firstWordOf(statement.action));
    }
    if (const int function = outline.functionAround(index); function >= 0) {
        const Outline::Statement& around = outline[function];
        const bool isCalledByClass = around.name == "forward" || around.name.starts_with("__");
        handles.push_back(isCalledByClass && around.parent >= 0 ? outline[around.parent].name : around.name);
    }
    std::erase_if(handles, [](std::string_view name) { return name.empty() || name == "forward"; });
    return handles;
}

bool calls(const Outline& outline, std::string_view action,
           const std::unordered_set<std::string_view>& names) {
    // Each name in `load().kernels[grid](x)`. A last underscore marks a tensor's own method.
    static const auto callee =
        regex(R"(\b\w++(?=(?:\(\)|\.\w++|\[(?:[^\[\]]++|\[[^\[\]]*+\])*+\]){0,5}+(?<!_)\(\s*+[^)]))");
    return std::ranges::any_of(placesOf(callee, widened(action)), [&](std::size_t place) {
        const std::string_view name = firstWordOf(action.substr(place));
        const int definition = outline.definitionOf(name);
        // Making a module, or calling some other method of its class, launches nothing.
        const bool isClass = definition >= 0 && outline[definition].isClass();
        return names.contains(name) && (!isClass || action.substr(place + name.size()).starts_with(".apply"));
    });
}

} // namespace

Launches::Launches(const Outline& outline, const Outline::Selection& origins)
    : involved_(origins), launches_(origins.size()) {
    std::unordered_map<std::string_view, std::vector<int>> users;
    std::vector<int> waiting;
    for (int index = 0; index < outline.size(); ++index) {
        const Outline::Statement& each = outline[index];
        for (const std::string_view name : namesIn(each.value.empty() ? each.action : each.value)) {
            users[name].push_back(index);
        }
        if (involvesKernel(index)) {
            waiting.push_back(index);
        }
    }
    while (!waiting.empty()) {
        const int index = waiting.back();
        waiting.pop_back();
        for (const std::string_view name :
             handlesOf(outline, index, origins[static_cast<std::size_t>(index)])) {
            if (!leads_.insert(name).second) {
                continue;
            }
            for (const int user : users[name]) {
                if (!involvesKernel(user)) {
                    involved_[static_cast<std::size_t>(user)] = true;
                    waiting.push_back(user);
                }
            }
        }
    }
    for (int index = 0; index < outline.size(); ++index) {
        const std::string_view action = outline[index].action;
        launches_[static_cast<std::size_t>(index)] =
            action.ends_with(".replay()") || (involvesKernel(index) && calls(outline, action, leads_));
    }
}

} // namespace ks
