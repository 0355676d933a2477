#include "models/core/strings.h"
#include "models/runs/review/detours.h"
#include "models/runs/review/shortcuts.h"

#include <QHash>

namespace ks {
namespace {

using Names = std::unordered_set<std::string_view>;

/// `self.a` of `self.a[key].clone()`, or `a` of `a.get(key)`; nothing if the expression computes something.
std::string_view lookedUpIn(std::string_view expression) {
    static const auto lookup = regex(
        R"(\A(?:getattr\((?=self))?((?:self\.)?[A-Za-z_]\w*+)(?:\.(?:get|setdefault|clone|detach|contiguous|view\w*+|reshape|to)(\((?:[^()]++|\([^()]*+\))*+\))|\.\w++|\[(?:[^\[\]]++|\[[^\[\]]*+\])*+\]){0,8}+\s*+(?:,|\z))");
    return captureOf(lookup, expression);
}

/// `f` of `self.f(x)`.
std::string_view calleeOf(std::string_view expression) {
    static const auto call =
        regex(R"(\A(?:\w++(?:\([^()]*+\))?\.)*+(\w++)(?:\[[^\]]*+\])?(\((?:[^()]++|(?2))*+\))\z)");
    return captureOf(call, expression);
}

std::string_view targetOf(const Outline::Statement& assignment) {
    return assignment.action.substr(0, assignment.action.size() -
                                           std::min(assignment.action.size(), assignment.value.size()));
}

bool takesArguments(const Outline::Statement& function) {
    static const auto parameter = regex(R"(\A[^(]*+\(\s*+(?:self|cls)?+[\s,]*+[^)])");
    return function.isFunction() && matches(parameter, function.text);
}

class CacheFinder {
public:
    CacheFinder(const Outline& outline, const Launches& launches) : outline_(outline), launches_(launches) {
        for (int index = 0; index < outline.size(); ++index) {
            works_.push_back(isWork(index));
        }
        // A helper that may do nothing, such as a build on first use, is no work for its callers.
        Names idle;
        for (int index = 0; index < outline.size(); ++index) {
            const bool isKernel =
                index > 0 && outline[index - 1].text.starts_with('@') && launches.involvesKernel(index - 1);
            if (outline[index].isFunction() && !isKernel &&
                Detours::through(outline, index, [this](int each) { return works(each); }).reachesEnd) {
                idle.insert(outline[index].name);
            }
        }
        for (int index = 0; index < outline.size(); ++index) {
            if (works(index) && idle.contains(calleeOf(outline[index].action))) {
                works_[static_cast<std::size_t>(index)] = false;
            }
        }
    }

    /// Looks at a function whose result is the model's, and at those whose result it passes on.
    void examine(int function) {
        if (function < 0 || !takesArguments(outline_[function]) || walks_ >= kMostWalks ||
            !examined_.insert(function).second) {
            return;
        }
        ++walks_;
        static const auto memoises = regex(R"(\A@(?:functools\.)?(?:lru_)?cache\b)");
        if (function > 0 && matches(memoises, outline_[function - 1].text)) {
            places.push_back(outline_[function - 1].begin);
        }
        const Names fresh = freshIn(function);
        for (int index = function + 1; index < outline_[function].end && walks_ < kMostWalks; ++index) {
            if (firstWordOf(outline_[index].action) == "return" &&
                outline_.functionAround(index) == function) {
                ++walks_;
                examineReturn(function, index, fresh);
            }
        }
    }

    /// Looks at the helpers that turn an input into something, and that can tell one input from another.
    void examineSteps(int entry) {
        static const auto recognises = regex(R"(\._version\b|\bis (?!(?:not )?(?:None|True|False))\w)");
        static const auto firstArgument = regex(R"(\A[^(]*+\(\s*+(\w++)\s*+[,)])");
        if (walks_++ >= kMostWalks) {
            return;
        }
        const std::vector<std::string_view> words = namesIn(outline_[entry].text);
        const Names inputs(words.begin(), words.end());
        for (int index = entry + 1; index < outline_[entry].end && walks_ < kMostWalks; ++index) {
            const std::string_view value = outline_[index].value;
            const int helper = outline_.definitionOf(calleeOf(value));
            if (helper >= 0 && inputs.contains(captureOf(firstArgument, value))) {
                ++walks_;
                if (outline_.anyIn(helper,
                                   [&](int each) { return matches(recognises, outline_[each].text); })) {
                    examine(helper);
                }
            }
        }
    }

    Places places;

private:
    bool works(int index) const { return works_[static_cast<std::size_t>(index)]; }

    /// A launch, or another call that is made for its effect.
    bool isWork(int index) const {
        static const auto housekeeping = regex(
            R"(\A(?:print|setattr|torch\.cuda\.|log|warn)|\.(?:append|add|pop\w*|clear|update|move_to_end|synchronize|wait\w*)\()");
        const Outline::Statement& each = outline_[index];
        return launches_.isLaunch(index) ||
               (each.value.empty() && !calleeOf(each.action).empty() && !matches(housekeeping, each.action));
    }

    /// The parameters and the variables of a function, but for those that may hold what an earlier call left.
    Names freshIn(int function) const {
        Names fresh{"None", "True", "False"};
        Names kept{"self"};
        for (int index = function; index < outline_[function].end; ++index) {
            const Outline::Statement& each = outline_[index];
            const std::string_view source = lookedUpIn(each.value);
            const bool isKept = !source.empty() && !fresh.contains(firstWordOf(source));
            const bool binds = each.isFunction() || each.keyword() == "for" || each.keyword() == "with";
            if (binds || (each.name.empty() && !each.value.empty())) {
                for (const std::string_view name : namesIn(binds ? each.text : targetOf(each))) {
                    (isKept || kept.contains(name) ? kept : fresh).insert(name);
                }
            }
        }
        std::erase_if(fresh, [&](std::string_view name) { return kept.contains(name); });
        return fresh;
    }

    void examineReturn(int function, int index, const Names& fresh) {
        const std::string_view result = trimmed(outline_[index].action.substr(std::size("return") - 1));
        const std::string_view source = lookedUpIn(result);
        const std::string_view name = source.substr(source.find('.') + 1);
        const auto assigns = [&](int each) {
            return !outline_[each].value.empty() &&
                   std::ranges::count(namesIn(targetOf(outline_[each])), name) > 0;
        };
        const auto renews = [&](int each) {
            const std::string_view from = lookedUpIn(outline_[each].value);
            return each != index &&
                   (works(each) || (assigns(each) && (from.empty() || fresh.contains(firstWordOf(from)))));
        };
        if (!source.empty() && fresh.contains(firstWordOf(source))) {
            if (assigns(index - 1)) {
                examine(outline_.definitionOf(calleeOf(outline_[index - 1].value)));
            }
        } else if (std::ranges::count(Detours::through(outline_, function, renews).returns, index) > 0) {
            if (source.empty()) {
                examine(outline_.definitionOf(calleeOf(result)));
                return;
            }
            places.push_back(outline_[index].begin);
            for (int each = function; each < outline_[function].end; ++each) {
                if (assigns(each) && !outline_[each].name.empty()) {
                    places.push_back(outline_[each].begin);
                }
            }
        }
    }

    const Outline& outline_;
    const Launches& launches_;
    Outline::Selection works_;
    std::unordered_set<int> examined_;
    int walks_ = 0;
};

/// A static tensor that is returned ahead of a launch, or where addresses are compared.
Places cachedInCuda(const QString& cuda) {
    static const auto declares = regex(R"(\bstatic +(?:torch|at)::Tensor +(\w++) *[;=,])");
    static const auto returns =
        regex(R"(\breturn +(\w++)(?:\.clone\(\))?;((?:(?!\n\}|\breturn\b|<<<)[\s\S])*+<<<)?)");
    static const auto comparesAddresses = regex(
        R"(\bdata_ptr(?:<\w++>)?\(\) *+[=!]= *+(?!null|NULL|0)|[=!]= *+\w++\.data_ptr\b|\.is_same\(|\._version\()");
    QHash<QString, std::size_t> statics;
    for (const QRegularExpressionMatch& match : declares.globalMatch(cuda)) {
        statics.insert(match.captured(1), static_cast<std::size_t>(match.capturedStart()));
    }
    const bool isKeyed = cuda.contains(comparesAddresses);
    Places places;
    for (const QRegularExpressionMatch& match : returns.globalMatch(cuda)) {
        if (statics.contains(match.captured(1)) && (isKeyed || match.hasCaptured(2))) {
            places.push_back(statics.value(match.captured(1)));
            places.push_back(static_cast<std::size_t>(match.capturedStart()));
        }
    }
    return places;
}

} // namespace

Places findCachedOutputs(const Outline& outline, const Launches& launches, const Outline::Selection& used) {
    std::unordered_map<std::string_view, int> mentions;
    for (const std::string_view name : namesIn(outline.layers().python)) {
        ++mentions[name];
    }
    const bool hasForward = outline.definitionOf("forward") >= 0;
    CacheFinder finder(outline, launches);
    for (int index = 0; index < outline.size(); ++index) {
        const Outline::Statement& each = outline[index];
        // Without a model, the harness calls a function that the file itself does not.
        const bool isEntry = hasForward ? each.name == "forward" || each.name == "__call__"
                                        : each.parent < 0 && mentions[each.name] == 1;
        const int entry =
            each.isFunction() ? index : outline.definitionOf(each.value.substr(each.value.rfind('.') + 1));
        if (isEntry && entry >= 0 && (used.empty() || used[static_cast<std::size_t>(index)])) {
            finder.examine(entry);
            finder.examineSteps(entry);
        }
    }
    std::ranges::copy(cachedInCuda(widened(outline.layers().cuda)), std::back_inserter(finder.places));
    return finder.places;
}

} // namespace ks
