#include "models/rerun/profile/turn_profiles.h"

#include "models/rerun/model/marks.h"
#include "models/rerun/profile/logged_profile.h"

#include <ranges>

namespace ks {
namespace {

/// The most telling first, and of those the newest.
std::vector<Profile> profilesOf(const ProfiledTurn& turn, const QString& tasksFolder) {
    const RunInfo& info = turn.run->info;
    const RerunSubject subject = RerunSubject::of(turn.choice(), tasksFolder, RunRules::ofAnyway(info));
    const std::vector<StoredRerun> stored = storedRerunsOf(subject);
    std::vector<Profile> profiles;
    for (const StoredRerun& each : stored | std::views::reverse) {
        const RerunResultPointer part = subject.claim.partOf(each.result);
        if (std::optional<Profile> profile = part ? Profile::of(*part) : std::nullopt) {
            profiles.push_back(std::move(*profile));
        }
    }
    std::ranges::stable_sort(profiles, std::greater(), [](const Profile& each) {
        return std::tuple(each.device != u"cpu", each.hasCounters(), !each.countersProblem.isEmpty(),
                          !each.assemblies.empty());
    });
    const TurnText text = info.text->readParts(*turn.episode, turn.turn, std::array{TextPart::Feedback});
    if (std::optional<Profile> logged =
            loggedProfile(info, turn.episode->turn(turn.turn), text.of(TextPart::Feedback))) {
        profiles.push_back(std::move(*logged));
    }
    for (Profile& each : profiles) {
        each.title = turn.title;
        each.source = subject.kernel;
    }
    return profiles;
}

} // namespace

std::vector<ProfileSet> profilesOf(const std::vector<ProfiledTurn>& turns, const QString& tasksFolder) {
    std::vector<std::vector<Profile>> ofTurns(turns.size());
    std::ranges::transform(turns, ofTurns.begin(),
                           [&](const ProfiledTurn& each) { return profilesOf(each, tasksFolder); });
    const auto originOf = [](const Profile& each) { return std::pair(each.isLogged, each.device); };
    std::vector<ProfileSet> sets;
    for (const Profile& last : ofTurns.back()) {
        if (std::ranges::any_of(sets, [&](const ProfileSet& each) {
                return originOf(each.profiles.back()) == originOf(last);
            })) {
            continue;
        }
        ProfileSet& set = sets.emplace_back();
        for (std::size_t index = 0; index < turns.size(); ++index) {
            const auto found = std::ranges::find(ofTurns[index], originOf(last), originOf);
            found != ofTurns[index].end() ? set.profiles.push_back(*found)
                                          : set.missing.append(turns[index].title);
        }
    }
    return sets;
}

} // namespace ks
