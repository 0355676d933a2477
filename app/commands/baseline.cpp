#include "app/commands/console.h"
#include "app/commands/json_output.h"
#include "app/commands/on_target.h"
#include "app/commands/subcommands.h"
#include "models/core/format.h"
#include "models/core/translate.h"
#include "models/rerun/batch/baseline_run.h"
#include "models/table/text_table.h"

namespace ks {
namespace {

struct BaselineOptions {
    QString output;
    TargetOptions target;
};

std::string baselineCommand(const CommonOptions& common, const BaselineOptions& own) {
    const BaselinePlan plan{.tasksFolder = common.tasksFolder,
                            .level = common.load.level,
                            .output = own.output,
                            .settings = own.target.settings()};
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
    if (common.json) {
        return dump(
            {{"path", jsonText(own.output)}, {"device", jsonText(outcome.device)}, {"problems", problems}});
    }
    return (table.toAligned() + u'\n' + outcome.summary() + u' ' + Text::tr("Wrote %1.").arg(own.output) +
            u'\n')
        .toStdString();
}

} // namespace

void addBaselineCommand(CommandLine& line) {
    auto [app, own] = line.add(
        "baseline", baselineCommand,
        Text::tr(
            "Time the references of a tasks folder for a KernelBench baseline. This executes their code"),
        kNoLog);
    addText(app, "DIR", line.common.tasksFolder, "",
            Text::tr("It holds level1, level2 and so on, or is one level"))
        ->required();
    addText(app, "-o,--output", own.output, "FILE", Text::tr("Where to write"))->required();
    addNumber(app, "--level", line.common.load.level, 0, Text::tr("Only this level"));
    addMeasuringOptions(app, own.target);
}

} // namespace ks
