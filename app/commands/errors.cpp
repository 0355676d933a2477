#include "app/commands/json_output.h"
#include "app/commands/selection.h"
#include "app/commands/subcommands.h"
#include "models/core/format.h"
#include "models/core/markup.h"
#include "models/core/translate.h"
#include "models/runs/analysis/error_groups.h"
#include "models/table/text_table.h"

namespace ks {
namespace {

Json groupJson(const ErrorGroup& group) {
    constexpr std::size_t kMostExamples = 5;
    Json examples = Json::array();
    for (const auto& [episode, failure] :
         std::span(group.members).first(std::min(group.members.size(), kMostExamples))) {
        examples.push_back(turnJson(*episode, failure->turn));
    }
    return {{"fault", faultKey(group.fault)},     {"cause", jsonText(group.title)},
            {"meaning", jsonText(group.meaning)}, {"failures", group.count()},
            {"episodes", group.episodes},         {"filter", jsonText(group.term())},
            {"examples", std::move(examples)}};
}

Json errorsJson(const ErrorGroups& errors) {
    Json json{{"episodes", errors.episodes}, {"failures", errors.failures}};
    for (std::size_t index = 0; const Flag flag : kTurnFlags) {
        json["flagged_turns"][flagKey(flag)] = errors.flaggedTurns.at(index++);
    }
    Json causes = Json::array();
    std::ranges::transform(errors.groups, std::back_inserter(causes), groupJson);
    json["causes"] = std::move(causes);
    return json;
}

QString readable(const ErrorGroups& errors) {
    TextTable table{.headings = {{Text::tr("Failures"), true}, {Text::tr("Fault")}, {Text::tr("Cause")}}};
    for (const ErrorGroup& group : errors.groups) {
        table.rows.push_back({formatCount(group.count()), faultKey(group.fault), group.title});
    }
    QStringList lines{withoutControls(errors.headline()), errors.breakdown()};
    for (std::size_t index = 0; const Flag flag : kTurnFlags) {
        if (const int turns = errors.flaggedTurns.at(index++); turns > 0) {
            lines << Text::tr("Turns with flag:%1: %2").arg(flagKey(flag), formatCount(turns));
        }
    }
    lines.removeAll(QString());
    return lines.join(u'\n') + u'\n' + (table.rows.empty() ? QString() : u'\n' + table.toAligned());
}

std::string errorsCommand(const CommonOptions& common) {
    const Selection selection = Selection::of(common, {.findings = true});
    const ErrorGroups errors = groupErrors(*selection.run, selection.episodes);
    return common.json ? dump(errorsJson(errors)) : readable(errors).toStdString();
}

} // namespace

void addErrorsCommand(CommandLine& line) {
    line.add("errors", errorsCommand, Text::tr("Group the failures of a run by their cause"));
}

} // namespace ks
