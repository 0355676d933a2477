#include "app/commands/json_output.h"
#include "app/commands/selection.h"

namespace ks {

std::string codeCommand(const Call& call) {
    const Selection selection = Selection::of(call, {});
    const Episode& episode = selection.episode(call);
    std::string code = selection.code(episode, call.turn);
    if (!call.json) {
        return code;
    }
    Json json = turnJson(episode, call.turn - 1);
    json["code"] = code;
    return dump(json);
}

} // namespace ks
