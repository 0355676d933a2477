#pragma once

#include "models/code/listing.h"
#include "models/documents/workspace.h"
#include "models/runs/model/annotated_run.h"

namespace ks {

/// What stands on the left of the selected turn.
struct Against {
    enum class Kind : std::uint8_t {
        Fastest, ///< The fastest of its ancestors, if it is correct and timed. Else as Previous.
        Previous,
        Reference,
        Pinned,
        Turn,
        Nothing,
    };

    Kind kind = Kind::Fastest;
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
    Ignored ignored;
    QString file;         ///< The one to show, if the turn has it.
    int codeLine = kNone; ///< A line of TurnText::code(), whose file is then the one to show.
};

/// One turn's text, and one of its files beside what it is compared with.
struct TurnComparison {
    struct File {
        QString name;
        std::optional<BothSides<int>> changedLines; ///< Nothing if a text is unknown.
    };

    TurnText text;
    QString name; ///< Its task, sample and number.
    std::vector<File> files;
    int shownFile = kNone;                ///< kNone if there is no code.
    std::optional<std::string> shownText; ///< Of that file at this turn, if it is known.
    int shownLine = kNone;                ///< The request's line, within that file.
    CodeComparisonPointer code;
    BothSides<QString> titles;
    int leftTurn = kNone; ///< If that is one of its episode.
    /// From the turn on the left to this one, and so always that of the diff.
    double gain = kMissing;
    QString gainText;
    QString note;  ///< Why the view is not what was asked for.
    QString error; ///< The line of the feedback that says why the turn failed.
    bool identicalToPrevious = false;
    bool wantsTasksFolder = false;
};

/// Reads from disk and diffs, so it belongs in a worker. Throws Error or Cancelled.
TurnComparison compareTurn(const TurnRequest& request, const std::stop_token& stop = {});

} // namespace ks
