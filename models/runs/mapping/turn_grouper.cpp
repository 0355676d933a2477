#include "models/runs/mapping/turn_grouper.h"

#include "models/core/bilingual_text.h"
#include "models/core/format.h"
#include "models/core/strings.h"
#include "models/runs/readers/turn_links.h"

#include <numeric>

namespace ks {

void TurnGrouper::joinTurns(EpisodeDraft& draft) {
    std::vector<Turn> parts = std::exchange(draft.turns, {});
    QHash<QString, std::size_t> places;
    for (std::size_t index = 0; TurnLinks & links : std::exchange(draft.links, {})) {
        Turn& part = parts[index++];
        if (const auto known = places.constFind(links.joinKey); known != places.constEnd()) {
            text_.join(draft.turns[*known], part);
            joinTurn(draft.turns[*known], std::move(part));
            continue;
        }
        if (!links.joinKey.isEmpty()) {
            places.insert(links.joinKey, draft.turns.size());
        }
        draft.turns.push_back(std::move(part));
        draft.links.push_back(std::move(links));
    }
}

void TurnGrouper::sortTurns(EpisodeDraft& draft, std::vector<Warning>& warnings) const {
    // Orders that strictly rise need neither sorting nor a warning. A missing one fails the comparison.
    const bool hasParents = mapping_.has(Field::Parent);
    if (!hasParents && std::ranges::adjacent_find(draft.links, std::not_fn(std::less()), &TurnLinks::order) ==
                           draft.links.end()) {
        return;
    }
    const Episode& episode = draft.episode;
    const auto orderOf = [&](std::size_t turn) { return firstKnown(draft.links[turn].order, HUGE_VAL); };
    std::vector<std::size_t> sorted(draft.turns.size());
    std::iota(sorted.begin(), sorted.end(), 0);
    std::ranges::stable_sort(sorted, {}, orderOf);
    const auto repeated =
        std::ranges::adjacent_find(sorted, {}, [&](std::size_t turn) { return draft.links[turn].order; });
    if (repeated != sorted.end() && !hasParents) {
        warnings.push_back(
            {episode.line,
             BilingualText::tr("Two turns of one episode of %1 have the number %2. If they are different "
                               "episodes, the mapping's \"group_by\" needs another field.")
                 .arg(excerpt(draft.task.text()), QString::number(orderOf(*repeated))),
             episode.record.source->path()});
    }
    if (hasParents) {
        sorted = withParentsFirst(sorted, draft.links);
    }
    std::vector<Turn> turns;
    std::vector<TurnLinks> links;
    turns.reserve(sorted.size());
    for (const std::size_t turn : sorted) {
        turns.push_back(std::move(draft.turns[turn]));
        if (hasParents) {
            links.push_back(draft.links[turn]);
        }
    }
    for (const BilingualText& fault : setParents(turns, links)) {
        warnings.push_back({episode.line, fault, episode.record.source->path()});
    }
    draft.turns = std::move(turns);
}

DraftBatch TurnGrouper::take() {
    DraftBatch batch;
    if (waiting_.empty()) {
        return batch;
    }
    EpisodeDraft& draft = batch.drafts.emplace_back(waiting_.take());
    if (mapping_.has(Field::JoinBy)) {
        joinTurns(draft);
    }
    const std::shared_ptr<const Source>& first = draft.episode.record.source;
    const std::shared_ptr<const Source>& last = draft.turns.back().record.source;
    if (last != first && !isKnown(draft.links.front().order) && !mapping_.has(Field::Files) &&
        !std::exchange(hasWarnedOfFiles_, true)) {
        batch.warnings.push_back(
            {.message = BilingualText::tr("Turns from %1 and %2 are joined into one episode, with nothing to "
                                          "order them by. If they are different runs, open each by itself.")
                            .arg(first->path(), last->path())});
    }
    sortTurns(draft, batch.warnings);
    return batch;
}

} // namespace ks
