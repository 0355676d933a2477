#include "models/runs/mapping/turn_grouper.h"

#include "models/core/bilingual_text.h"
#include "models/core/format.h"
#include "models/core/strings.h"

#include <numeric>

namespace ks {

std::size_t TurnGrouper::placeOf(const EpisodeDraft& draft) {
    const TaskId::Identity task = draft.task.identity();
    // The turns of an episode mostly follow each other.
    if (!groups_.empty() && groups_.back().draft.group == draft.group &&
        groups_.back().draft.task.identity() == task) {
        return groups_.size() - 1;
    }
    const std::pair key(task, draft.group);
    const auto known = places_.constFind(key);
    return known != places_.constEnd() ? *known : *places_.insert(key, groups_.size());
}

void TurnGrouper::add(std::vector<EpisodeDraft> drafts) {
    for (EpisodeDraft& draft : drafts) {
        draft.episode.turns.front().record = draft.episode.record;
        const Episode& own = draft.episode;
        const std::size_t place = placeOf(draft);
        if (place == groups_.size()) {
            const double order = draft.order;
            groups_.push_back({std::move(draft), {order}});
            continue;
        }
        EpisodeDraft& whole = groups_[place].draft;
        groups_[place].orders.push_back(draft.order);
        whole.episode.turns.push_back(own.turns.front());
        whole.hardware = orElse(whole.hardware, draft.hardware);
        whole.model = orElse(whole.model, draft.model);
        if (whole.episode.operators.isEmpty()) {
            whole.episode.operators = own.operators;
        }
    }
}

void TurnGrouper::sortTurns(Group& group, std::vector<Warning>& warnings) {
    // Orders that strictly rise need neither sorting nor a warning. A missing one fails the comparison.
    if (std::ranges::adjacent_find(group.orders, std::not_fn(std::less())) == group.orders.end()) {
        return;
    }
    Episode& episode = group.draft.episode;
    const auto orderOf = [&](std::size_t turn) { return firstKnown(group.orders[turn], HUGE_VAL); };
    std::vector<std::size_t> sorted(episode.turns.size());
    std::iota(sorted.begin(), sorted.end(), 0);
    std::ranges::stable_sort(sorted, {}, orderOf);
    const auto repeated =
        std::ranges::adjacent_find(sorted, {}, [&](std::size_t turn) { return group.orders[turn]; });
    if (repeated != sorted.end()) {
        warnings.push_back(
            {episode.line,
             BilingualText::tr("Two turns of one episode of %1 have the number %2. If they are different "
                               "episodes, the mapping's \"group_by\" needs another field.")
                 .arg(excerpt(group.draft.task.text()), QString::number(orderOf(*repeated))),
             episode.record.source->path()});
    }
    std::vector<Turn> turns;
    turns.reserve(sorted.size());
    for (const std::size_t turn : sorted) {
        turns.push_back(std::move(episode.turns[turn]));
    }
    episode.turns = std::move(turns);
}

DraftBatch TurnGrouper::take() {
    DraftBatch batch;
    bool hasWarnedOfFiles = false;
    for (Group& group : groups_) {
        const Episode& episode = group.draft.episode;
        const std::shared_ptr<const Source>& last = episode.turns.back().record.source;
        if (last != episode.record.source && !isKnown(group.orders.front()) &&
            !std::exchange(hasWarnedOfFiles, true)) {
            batch.warnings.push_back(
                {.message =
                     BilingualText::tr("Turns from %1 and %2 are joined into one episode, with nothing to "
                                       "order them by. If they are different runs, open each by itself.")
                         .arg(episode.record.source->path(), last->path())});
        }
        sortTurns(group, batch.warnings);
        batch.drafts.push_back(std::move(group.draft));
    }
    groups_.clear();
    places_.clear();
    return batch;
}

} // namespace ks
