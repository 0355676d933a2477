#pragma once

#include "models/code/listing.h"
#include "models/documents/workspace.h"
#include "models/runs/model/annotated_run.h"

namespace ks {

/// What stands on the left of the selected turn.
struct Against {
    enum class Kind : std::uint8_t { Previous, Reference, Pinned, Turn, Nothing };

    Kind kind = Kind::Previous;
    int turn = kNone; ///< For Kind::Turn: another turn of the same episode.

    bool operator==(const Against&) const = default;
};

struct TurnRequest {
    AnnotatedRunPointer run;
    const Episode* episode = nullptr;
    int turn = kNone;
    Against against;
    std::shared_ptr<const PinnedCode> pinned;
    QString tasksFolder;
};

/// One turn's text, and its code beside what it is compared with.
struct TurnComparison {
    TurnText text;
    QString name; ///< Its task, sample and number.
    CodeComparisonPointer code;
    BothSides<QString> titles;
    QString note; ///< Why the view is not what was asked for.
    bool identicalToPrevious = false;
    bool wantsTasksFolder = false;
};

/// Reads from disk and diffs, so it belongs in a worker. Throws Error or Cancelled.
TurnComparison compareTurn(const TurnRequest& request, const std::stop_token& stop = {});

} // namespace ks
