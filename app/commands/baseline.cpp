#include "app/commands/console.h"
#include "app/commands/json_output.h"
#include "app/commands/on_target.h"
#include "models/core/format.h"
#include "models/core/translate.h"
#include "models/rerun/batch/baseline_run.h"
#include "models/table/text_table.h"

namespace ks {

std::string baselineCommand(const Call& call) {
    const BaselinePlan plan{.tasksFolder = call.tasksFolder,
                            .level = call.load.level,
                            .output = call.output,
                            .settings = settingsOf(call)};
    BaselineOutcome outcome;
    workOnTarget([&](const BatchControl& control) { measureBaseline(plan, outcome, control); });
    if (!outcome.failures().isEmpty()) {
        printMessage(Text::tr("warning: Some references could not be timed:"), outcome.failures());
    }
    if (!outcome.hasTimes()) {
        throw Error(Text::tr("No reference was timed."));
    }
    Json problems = Json::array();
    TextTable table{.headings = {{Text::tr("Task")}, {Text::tr("Mean"), true}}};
    for (const BaselineOutcome::Problem& problem : outcome.problems) {
        problems.push_back({{"task", jsonText(problem.task)},
                            {"mean_ms", problem.meanMs},
                            {"kept", problem.wasKept},
                            {"message", jsonText(problem.failure)}});
        table.rows.push_back({problem.task, orElse(formatMilliseconds(problem.meanMs), "-")});
    }
    if (call.json) {
        return dump(
            {{"path", jsonText(call.output)}, {"device", jsonText(outcome.device)}, {"problems", problems}});
    }
    return (table.toAligned() + u'\n' + outcome.summary() + u' ' + Text::tr("Wrote %1.").arg(call.output) +
            u'\n')
        .toStdString();
}

} // namespace ks
