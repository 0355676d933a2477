#pragma once

#include "models/runs/readers/draft_batch.h"

#include <QHash>

#include <deque>
#include <unordered_set>

namespace ks {

/// Gathers the turns of drafts by their task and their group. The last record of a log may belong to its
/// first episode, so all of them wait here until then, in little memory.
class WaitingEpisodes {
public:
    void add(EpisodeDraft draft);
    bool empty() const { return episodes_.empty(); }
    /// The next in order of first appearance, with its turns in the log's order and a link for each. Nothing
    /// may be added after this.
    EpisodeDraft take();

private:
    /// What many episodes have in common.
    struct Heading {
        TaskId task;
        EpisodeLabels labels;
        QString hardware;

        bool operator==(const Heading&) const = default;
    };
    struct HeadingHash {
        std::size_t operator()(const Heading& each) const {
            return qHashMulti(0, each.task.problem, each.task.name, each.task.variant, each.labels,
                              each.hardware);
        }
    };
    struct Waiting {
        const Heading* heading;
        std::int64_t line;
        int sample;
        int step;
        std::size_t lastTurn; ///< Its place among all turns.
    };
    struct Position {
        double order = kMissing;
        std::size_t turnsBack = 0; ///< To the one before in its episode; 0 for the first.
    };
    struct Block {
        Turns turns;
        CompactRows positions;
        std::vector<TurnLinks> links; ///< One for each turn, or none.
        std::size_t takenCount = 0;
    };

    /// Among the episodes; just past them for the first turn of one.
    std::size_t placeOf(const EpisodeDraft& draft);
    void fillHeading(Waiting& episode, const EpisodeDraft& draft);
    void sealBlock();

    std::unordered_set<Heading, HeadingHash> headings_;
    QHash<TaskId::Identity, qsizetype> taskNumbers_;
    QHash<std::string, std::size_t> places_; ///< A short std::string needs no memory but its own.
    std::deque<Waiting> episodes_;
    std::vector<Block> blocks_;
    std::vector<Turn> openTurns_;
    std::vector<Position> openPositions_;
    std::vector<TurnLinks> openLinks_;
};

} // namespace ks
