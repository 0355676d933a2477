#include "app/commands/json_output.h"
#include "app/commands/selection.h"
#include "models/code/unified_diff.h"

namespace ks {

std::string diffCommand(const Call& call) {
    const Selection selection = Selection::of(call, {});
    const Episode& episode = selection.episode(call);
    // The names hold nothing from the log, since `patch` takes them for paths.
    const auto name = [](int turn) { return "turn" + std::to_string(turn) + ".py"; };
    std::string patch =
        unifiedDiff({selection.code(episode, call.fromTurn), selection.code(episode, call.turn)},
                    {name(call.fromTurn), name(call.turn)});
    if (!call.json) {
        return patch;
    }
    return dump({{"task", jsonText(episode.task->text())},
                 {"sample", episode.sample},
                 {"from", call.fromTurn},
                 {"to", call.turn},
                 {"diff", patch}});
}

} // namespace ks
