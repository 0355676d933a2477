#include "models/documents/turn_comparison.h"

#include "models/core/translate.h"
#include "models/runs/readers/tasks_folder.h"

#include <optional>

namespace ks {
namespace {

QString turnTitle(int turn) {
    return Text::tr("Turn %1").arg(turn + 1);
}

} // namespace

TurnComparison compareTurn(const TurnRequest& request, const std::stop_token& stop) {
    using Kind = Against::Kind;
    const Episode& episode = *request.episode;
    const auto textOf = [&](int turn) { return request.run->info.text->read(episode, turn); };

    TurnComparison result{.text = textOf(request.turn)};
    result.name = turnName(episode, request.turn);
    TurnText& text = result.text;
    if (text.reference.empty()) {
        const QString file = findReference(request.tasksFolder, *episode.task);
        text.reference = file.isEmpty() ? std::string() : readTextFile(file);
    }
    const int parent = request.turn == kNone ? kNone : episode.turn(request.turn).parent;
    const std::string code = text.code();
    std::string previous = parent != kNone ? textOf(parent).code() : std::string();
    result.identicalToPrevious = !code.empty() && code == previous;
    result.note = text.codeNote;

    // A root has nothing before it but the reference.
    const Against against = request.against;
    const bool wantsReference =
        against.kind == Kind::Reference || (against.kind == Kind::Previous && parent == kNone);
    std::optional<std::string> left;
    if (wantsReference && !text.reference.empty()) {
        left = text.reference;
        result.titles[kLeft] = Text::tr("Reference");
    } else if (against.kind == Kind::Reference) {
        result.wantsTasksFolder = true;
        result.note =
            Text::tr("The log has no reference for this task, and none was found in a tasks folder.");
    } else if (against.kind == Kind::Previous && parent != kNone) {
        left = std::move(previous);
        result.titles[kLeft] = turnTitle(parent);
    } else if (against.kind == Kind::Pinned && request.pinned) {
        left = request.pinned->code;
        result.titles[kLeft] = request.pinned->title;
    } else if (against.kind == Kind::Turn && against.turn < episode.turnCount()) {
        left = textOf(against.turn).code();
        result.titles[kLeft] = turnTitle(against.turn);
    }
    result.titles[kRight] = turnTitle(request.turn);
    result.code = left ? CodeComparison::of(std::move(*left), code, stop)
                       : CodeComparison::alone(code, Language::Python);
    if (result.code->diff.coarse) {
        result.note = Text::tr("These texts are too long to align line by line; all between their common "
                               "start and end is marked.");
    }
    return result;
}

} // namespace ks
