#include "models/review/study.h"

namespace ks {

const EpisodeStudy& studyOf(const Run& run, const Episode& episode) {
    static const EpisodeStudy nothing;
    const auto row = static_cast<std::size_t>(episode.index);
    return run.study && row < run.study->episodes.size() && run.study->episodes[row]
               ? *run.study->episodes[row]
               : nothing;
}

Flags flagsOf(const Run& run, const Episode& episode, int turn) {
    Flags flags = turn == kNone ? episode.flags : episode.turn(turn).flags;
    for (const auto& [flagged, flag] : studyOf(run, episode).turnFlags) {
        if (turn == kNone || turn == flagged) {
            flags |= flag;
        }
    }
    return flags;
}

} // namespace ks
