#include "app/commands/json_output.h"
#include "app/commands/selection.h"
#include "app/commands/subcommands.h"
#include "models/code/unified_diff.h"

namespace ks {
namespace {

struct DiffOptions {
    EpisodeOptions episode;
    int from = kNone; ///< From 1, like the next.
    int to = kNone;
};

std::string diffCommand(const CommonOptions& common, const DiffOptions& own) {
    const Selection selection = Selection::of(common, {.oneTask = true});
    const Episode& episode = selection.episode(own.episode);
    // The names hold nothing from the log, since `patch` takes them for paths.
    const auto name = [](int turn) { return "turn" + std::to_string(turn) + ".py"; };
    std::string patch = unifiedDiff({selection.code(episode, own.from), selection.code(episode, own.to)},
                                    {name(own.from), name(own.to)});
    if (!common.json) {
        return patch;
    }
    return dump({{"task", jsonText(episode.task->text())},
                 {"sample", episode.sample},
                 {"from", own.from},
                 {"to", own.to},
                 {"diff", patch}});
}

} // namespace

void addDiffCommand(CommandLine& line) {
    auto [app, own] = line.add("diff", diffCommand, Text::tr("Print a unified diff of two turns"));
    addEpisodeOptions(app, own.episode);
    addNumber(app, "--from", own.from, 1, Text::tr("The earlier turn; counts from 1"))->required();
    addNumber(app, "--to", own.to, 1, Text::tr("The later turn"))->required();
}

} // namespace ks
