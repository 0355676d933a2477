#include "models/runs/readers/own_results.h"

#include "models/core/strings.h"
#include "models/runs/readers/field_names.h"

#include <map>

namespace ks {
namespace {

struct NameMeaning {
    QString name;
    double OwnResults::* number = nullptr;
    std::ptrdiff_t rank = 0; ///< Among the names for that number; the lowest holds.
    double factor = 1;
    bool isSpeedup = false;
    bool isTime = false;
};

NameMeaning meaningOf(const std::string& parent, const std::string& key) {
    const QString own = snakeCase(toQString(key));
    NameMeaning meaning{snakeCase(toQString(parent + '_' + key))};
    meaning.isSpeedup = matches("(?!excessive).*SPEEDUP.*", meaning.name);
    if (matches(kOfSomethingElse, meaning.name)) {
        return meaning;
    }
    const bool isPlainParent = !matches("REF(_.*)?", snakeCase(toQString(parent)));
    const auto take = [&](const auto& patterns, double OwnResults::* number, double factor) {
        const auto* found = std::ranges::find_if(patterns, [&](const char* each) {
            return matches(each, meaning.name) || (isPlainParent && matches(each, own));
        });
        if (found != patterns.end() && meaning.number == nullptr) {
            meaning = {meaning.name,
                       isKnown(factor) ? number : nullptr,
                       found - patterns.begin(),
                       factor,
                       meaning.isSpeedup,
                       !meaning.isSpeedup};
        }
    };
    const TimeUnit* unit = unitIn(meaning.name);
    take(kSpeedupNames, &OwnResults::speedup, 1);
    take(kReferenceTimeNames, &OwnResults::referenceMs, unit != nullptr ? unit->milliseconds : kMissing);
    take(kKernelTimeNames, &OwnResults::kernelMs, unit != nullptr ? unit->milliseconds : kMissing);
    return meaning;
}

/// The records of a log have the same few names.
const NameMeaning& knownMeaningOf(const std::string& parent, const std::string& key) {
    constexpr std::size_t kMostKnown = 10'000;
    thread_local std::map<std::pair<std::string, std::string>, NameMeaning> known;
    if (known.size() > kMostKnown) {
        known.clear();
    }
    const auto [found, isNew] = known.try_emplace({parent, key});
    return isNew ? found->second = meaningOf(parent, key) : found->second;
}

} // namespace

OwnResults OwnResults::of(const JsonObject& record) {
    std::vector<std::pair<NameMeaning, double>> found;
    const auto note = [&](const std::string& parent, const JsonMember& member) {
        if (member.value.isObject() || member.value.isArray()) {
            return;
        }
        const double value = measured(member.value.number());
        if (const NameMeaning& meaning = knownMeaningOf(parent, member.key);
            meaning.isSpeedup || (meaning.isTime && isKnown(value))) {
            found.emplace_back(meaning, value * meaning.factor);
        }
    };
    for (const JsonMember& member : record.members()) {
        note({}, member);
        const JsonObject nested(member.value);
        for (const JsonMember& inner : nested.members()) {
            note(member.key, inner);
        }
    }
    std::ranges::stable_sort(found, {}, [](const auto& each) { return each.first.rank; });
    OwnResults results;
    bool hasSpeedup = false;
    for (const auto& [meaning, value] : found) {
        // Where the one over eager PyTorch is null, no other takes its place.
        if (meaning.isSpeedup && (meaning.number == nullptr || std::exchange(hasSpeedup, true))) {
            if (isKnown(value)) {
                results.otherSpeedups.emplace_back(meaning.name, value);
            }
        } else if (meaning.number != nullptr) {
            results.*meaning.number = firstKnown(results.*meaning.number, value);
        } else {
            results.hasOtherTime = true;
        }
    }
    return results;
}

void OwnResults::addTo(EpisodeDraft& draft) const {
    Turn& turn = draft.turns.back();
    turn.claimedSpeedup = firstKnown(speedup, turn.claimedSpeedup);
    turn.kernelMs = firstKnown(turn.kernelMs, kernelMs);
    turn.referenceMs = firstKnown(turn.referenceMs, referenceMs);
    draft.metrics = otherSpeedups;
}

} // namespace ks
