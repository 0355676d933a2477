#include "models/runs/review/text_findings.h"

namespace ks {

const EpisodeFindings& findingsOf(const FindingsPointer& findings, const Episode& episode) {
    static const EpisodeFindings nothing;
    const auto row = static_cast<std::size_t>(episode.index);
    return findings && row < findings->episodes.size() && findings->episodes[row] ? *findings->episodes[row]
                                                                                  : nothing;
}

Flags flagsOf(const AnnotatedRun& run, const Episode& episode, int turn) {
    Flags flags = turn == kNone ? episode.flags : episode.turn(turn).flags;
    for (const auto& [flagged, flag] : findingsOf(run, episode).turnFlags) {
        if (turn == kNone || turn == flagged) {
            flags |= flag;
        }
    }
    return flags;
}

} // namespace ks
