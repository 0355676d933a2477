#pragma once

#include "models/runs/readers/draft_batch.h"

#include <QHash>

#include <deque>

namespace ks {

/// Joins drafts of one turn each into episodes, by their task and their group.
class TurnGrouper {
public:
    void add(std::vector<EpisodeDraft> drafts);
    /// The episodes in order of first appearance. Their turns follow their order, and else the log's.
    DraftBatch take();

private:
    struct Group {
        EpisodeDraft draft;
        std::vector<double> orders; ///< One for each of its turns.
    };

    /// Among the groups; just past them for the first turn of an episode.
    std::size_t placeOf(const EpisodeDraft& draft);
    static void sortTurns(Group& group, std::vector<Warning>& warnings);

    QHash<std::pair<TaskId::Identity, QString>, std::size_t> places_;
    std::deque<Group> groups_;
};

} // namespace ks
