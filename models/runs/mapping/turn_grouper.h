#pragma once

#include "models/runs/mapping/mapped_text.h"
#include "models/runs/mapping/waiting_episodes.h"

namespace ks {

/// Makes episodes of drafts that are turns, or parts of one.
class TurnGrouper {
public:
    /// Both must outlive it. `text` learns which records were joined.
    TurnGrouper(const Mapping& mapping, MappedText& text) : mapping_(mapping), text_(text) {}

    void add(EpisodeDraft draft) { waiting_.add(std::move(draft)); }
    /// The next episode in order of first appearance; none at the end. Its turns follow their order, and else
    /// the log's.
    DraftBatch take();

private:
    void joinTurns(EpisodeDraft& draft);
    void sortTurns(EpisodeDraft& draft, std::vector<Warning>& warnings) const;

    const Mapping& mapping_;
    MappedText& text_;
    WaitingEpisodes waiting_;
    bool hasWarnedOfFiles_ = false;
};

} // namespace ks
