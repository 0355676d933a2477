#include "app/commands/options.h"

#include "app/commands/console.h"
#include "models/core/markup.h"
#include "models/core/strings.h"
#include "models/core/translate.h"

#include <QFile>

namespace ks {

CLI::Option* addText(CLI::App& app, const std::string& name, QString& into, const char* valueName,
                     const QString& help) {
    return app
        .add_option_function<std::string>(
            name, [&into](const std::string& value) { into = QString::fromStdString(value); },
            help.toStdString())
        ->type_name(valueName);
}

CLI::Option* addNumber(CLI::App& app, const std::string& name, int& into, int least, const QString& help) {
    // CLI11's own conversion would read "010" as octal.
    const auto take = [&into, name, least](const std::string& value) {
        into = toIndex(parseNumber(value));
        if (into < least) {
            throw CLI::ValidationError(name,
                                       Text::tr("takes a whole number from %1").arg(least).toStdString());
        }
    };
    return app.add_option_function<std::string>(name, take, help.toStdString())->type_name("N");
}

void addPositive(CLI::App& app, const std::string& name, double& into, const char* valueName,
                 const QString& help) {
    const auto take = [&into, name](const std::string& value) {
        into = measured(parseNumber(value));
        if (!isKnown(into)) {
            throw CLI::ValidationError(name, Text::tr("takes a number above 0").toStdString());
        }
    };
    app.add_option_function<std::string>(name, take, help.toStdString())->type_name(valueName);
}

CLI::Option* addSharedOptions(CLI::App& app, Call& call) {
    addText(app, "--filter", call.filter, "QUERY",
            Text::tr("Select episodes or measurements, as in 'stage:correct speedup>1.5'"));
    addText(app, "--baseline", call.load.baselinePath, "FILE",
            Text::tr("KernelBench baseline that fills missing reference times"));
    addText(app, "--mapping", call.load.mappingPath, "FILE",
            Text::tr("Says where a log of another format keeps each thing"));
    addText(app, "--tasks", call.tasksFolder, "DIR", Text::tr("The folder of references that the log lacks"));
    addNumber(app, "--level", call.load.level, 0, Text::tr("The level of entries that name none"));
    const auto takeRule = [&call](const std::string& name) {
        const auto* rule =
            std::ranges::find_if(kRules, [&](Rule each) { return equalsIgnoringCase(name, ruleKey(each)); });
        if (rule == kRules.end()) {
            throw CLI::ValidationError("--rule",
                                       Text::tr("takes default, kernelbench or kevin").toStdString());
        }
        call.scoring.rule = *rule;
    };
    app.add_option_function<std::string>("--rule", takeRule, Text::tr("How to count").toStdString())
        ->type_name("NAME:{default,kernelbench,kevin}");
    app.add_flag("--last-turn", call.scoring.lastTurn,
                 Text::tr("Count each episode as its last turn, not its best").toStdString());
    app.add_flag_callback(
        "--claimed", [&call] { call.numbers = Numbers::Claimed; },
        Text::tr("Count what the log says, also kernels that are marked false or refuted").toStdString());
    const auto takePaths = [&call](const std::vector<std::string>& paths) {
        for (const std::string& path : paths) {
            call.paths << QFile::decodeName(path.c_str());
        }
    };
    return app
        .add_option_function<std::vector<std::string>>("PATH", takePaths,
                                                       Text::tr("A log file or folder").toStdString())
        ->type_name("");
}

void addEpisodeOptions(CLI::App& app, Call& call, bool needsTask) {
    addText(app, "--task", call.task, "TASK",
            Text::tr("Its id, name or number, as in level1/19_ReLU, 19_ReLU or 19"))
        ->required(needsTask);
    addNumber(app, "--sample", call.sample, 0, Text::tr("Counts from 0; by default the task's first"))
        ->needs("--task");
}

CLI::App& addCommand(CLI::App& app, Call& call, const char* name, const Command& command, const QString& help,
                     PathCount paths) {
    CLI::App& subcommand = *app.add_subcommand(name, help.toStdString());
    addSharedOptions(subcommand, call)->required(paths.least > 0);
    subcommand.add_flag("--json", call.json, Text::tr("Print one JSON value").toStdString());
    subcommand.callback([&call, command, name, paths] {
        if (call.paths.size() < paths.least || call.paths.size() > paths.most) {
            const QString wanted =
                paths.least == 2 ? Text::tr("takes two paths") : Text::tr("takes one or two paths");
            throw CLI::ValidationError(name, Text::tr("%1, but got: %2")
                                                 .arg(paths.most == 1 ? Text::tr("takes one path") : wanted,
                                                      withoutControls(call.paths.join(", ")))
                                                 .toStdString());
        }
        call.command = command;
    });
    return subcommand;
}

CLI::App& addCommandWithoutLog(CLI::App& app, Call& call, const char* name, const Command& command,
                               const QString& help) {
    CLI::App& subcommand = *app.add_subcommand(name, help.toStdString());
    subcommand.add_flag("--json", call.json, Text::tr("Print one JSON value").toStdString());
    subcommand.callback([&call, command] { call.command = command; });
    return subcommand;
}

} // namespace ks
