#include "app/commands/json_output.h"
#include "app/commands/selection.h"
#include "app/commands/subcommands.h"

namespace ks {
namespace {

struct CodeOptions {
    EpisodeOptions episode;
    int turn = kNone; ///< From 1.
};

std::string codeCommand(const CommonOptions& common, const CodeOptions& own) {
    const Selection selection = Selection::of(common, {.oneTask = true});
    const Episode& episode = selection.episode(own.episode);
    std::string code = selection.code(episode, own.turn);
    if (!common.json) {
        return code;
    }
    Json json = turnJson(episode, own.turn - 1);
    json["code"] = code;
    return dump(json);
}

} // namespace

void addCodeCommand(CommandLine& line) {
    auto [app, own] = line.add("code", codeCommand, Text::tr("Print the code of one turn"));
    addEpisodeOptions(app, own.episode);
    addNumber(app, "--turn", own.turn, 1, Text::tr("Counts from 1"))->required();
}

} // namespace ks
