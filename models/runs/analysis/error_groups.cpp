#include "models/runs/analysis/error_groups.h"

#include "models/core/error.h"
#include "models/core/format.h"
#include "models/core/translate.h"
#include "models/table/filter_terms.h"

#include <algorithm>
#include <map>

namespace ks {

QString ErrorGroup::term() const {
    return "cause:" + quoteFilterValue(title);
}

QString ErrorGroups::headline() const {
    const auto largest = std::ranges::max_element(
        groups, {}, [](const ErrorGroup& each) { return each.fault == Fault::Mended ? 0 : each.count(); });
    if (failures == 0) {
        return Text::tr("No turn failed.");
    }
    const QString part = (turns == episodes ? Text::tr("%1 of %Ln episode(s)", nullptr, turns)
                                            : Text::tr("%1 of %Ln turn(s)", nullptr, turns))
                             .arg(formatCount(largest->count() > 1 ? largest->count() : failures));
    if (largest->count() == 1 && failures > 1) {
        return Text::tr("%1 failed, each for a reason of its own.").arg(part);
    }
    return Text::tr("%1 failed for one reason: %2.").arg(part, orElse(largest->meaning, largest->title));
}

QString ErrorGroups::breakdown() const {
    std::map<Fault, int> counts;
    for (const ErrorGroup& group : groups) {
        counts[group.fault] += group.count();
    }
    QStringList parts;
    for (const auto& [fault, pattern] : {std::pair(Fault::Harness, Text::tr("%1 by the harness")),
                                         std::pair(Fault::Memory, Text::tr("%1 out of memory")),
                                         std::pair(Fault::Model, Text::tr("%1 by the model"))}) {
        if (counts[fault] > 0) {
            parts << pattern.arg(formatCount(counts[fault]));
        }
    }
    QStringList sentences;
    if (failures > 0) {
        sentences << Text::tr("%Ln failure(s) in all: %1.", nullptr, failures).arg(parts.join(", "));
    }
    if (counts[Fault::Mended] > 0) {
        sentences
            << Text::tr("Failed tries, which are not turns: %1.").arg(formatCount(counts[Fault::Mended]));
    }
    return sentences.join(u' ');
}

ErrorGroups groupErrors(const AnnotatedRun& run, Episodes episodes, const std::stop_token& stop) {
    ErrorGroups all{.episodes = static_cast<int>(episodes.size())};
    std::map<std::pair<Fault, QString>, std::size_t> places;
    for (const Episode* episode : episodes) {
        throwIfCancelled(stop);
        const EpisodeFindings& study = findingsOf(run, *episode);
        all.turns += episode->turnCount();
        for (const Failure& failure : study.failures) {
            const Cause& cause = *failure.cause;
            const auto [place, isNew] = places.try_emplace({failure.fault(), cause.key}, all.groups.size());
            ErrorGroup& group =
                isNew ? all.groups.emplace_back(ErrorGroup{failure.fault(), cause.text, cause.meaning})
                      : all.groups[place->second];
            group.title = group.title == cause.text ? group.title : cause.key;
            group.episodes += isNew || group.members.back().episode != episode ? 1 : 0;
            group.members.push_back({episode, &failure});
            if (!failure.isTry) {
                ++all.failures;
                all.turns +=
                    failure.turn == kNone || episode->turn(failure.turn).stage != failure.stage ? 1 : 0;
            }
        }
        for (std::size_t index = 0; const Flag flag : kTurnFlags) {
            all.flaggedTurns[index++] +=
                static_cast<int>(std::ranges::count(study.turnFlags, flag, &std::pair<int, Flag>::second) +
                                 std::ranges::count_if(episode->turns, [flag](const Turn& turn) {
                                     return turn.flags.testFlag(flag);
                                 }));
        }
    }
    std::ranges::stable_sort(all.groups, {},
                             [](const ErrorGroup& each) { return std::pair(each.fault, -each.count()); });
    return all;
}

} // namespace ks
