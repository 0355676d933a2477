#pragma once

#include "models/runs/model/annotated_run.h"
#include "models/runs/review/cause.h"
#include "models/runs/review/hints.h"

namespace ks {

/// A correct turn.
struct Win {
    int turn = 0;
    bool hasCode = false;
    QByteArray kernel; ///< What its verdict is stored under: the hash of its code, or else of its record.
    SourceFindings findings;
};

struct Failure {
    int turn = kNone;
    int line = 0; ///< Of its cause: in the feedback, or for a mended try in the failed tries.
    Stage stage = Stage::Unknown;
    bool isTry = false;
    std::shared_ptr<const Cause> cause;

    Fault fault() const { return isTry ? Fault::Mended : cause->fault; }
};

/// What the text of an episode shows.
struct EpisodeFindings {
    std::vector<Win> wins;
    std::vector<Failure> failures;
    std::vector<std::pair<int, Flag>> turnFlags;
};

struct TextFindings {
    /// By Episode::index. One that has not been studied is null, or past the end.
    std::vector<std::shared_ptr<const EpisodeFindings>> episodes;
};

using FindingsPointer = std::shared_ptr<const TextFindings>;

/// Empty if it has not been studied. `findings` may be null.
const EpisodeFindings& findingsOf(const FindingsPointer& findings, const Episode& episode);
inline const EpisodeFindings& findingsOf(const AnnotatedRun& run, const Episode& episode) {
    return findingsOf(run.annotations.findings, episode);
}
/// Those of the log and those that its text shows: of one turn, or with kNone of the whole episode.
Flags flagsOf(const AnnotatedRun& run, const Episode& episode, int turn = kNone);

} // namespace ks
