#include "app/commands/console.h"
#include "app/commands/interruption.h"
#include "app/commands/selection.h"
#include "app/commands/subcommands.h"
#include "models/core/markup.h"
#include "models/core/strings.h"
#include "models/core/translate.h"
#include "models/runs/dataset/export.h"

#include <QFileInfo>

#include <climits>

namespace ks {
namespace {

struct DatasetOptions {
    QString output;
    QStringList stages;
    QStringList sftFiles;
    QString format;
    int shards = DatasetPlan::kUsualShards;
    int expected = kNone;
    bool takesAllTurns = false;
    bool dropsDuplicates = false;
};

struct NamedPath {
    QString name;
    QString path;
};

NamedPath split(const QString& argument, const char* option) {
    const qsizetype equals = argument.indexOf(u'=');
    if (equals <= 0 || equals == argument.size() - 1) {
        throw WrongCall(Text::tr("%1 takes NAME=PATH, not \"%2\".").arg(option, argument));
    }
    return {argument.first(equals), argument.sliced(equals + 1)};
}

/// Plain paths first, each with a name of its own.
std::vector<NamedPath> logsOf(const CommonOptions& common, const DatasetOptions& own) {
    std::vector<NamedPath> named;
    QStringList taken;
    for (const QString& argument : own.stages) {
        taken << named.emplace_back(split(argument, "--stage")).name;
    }
    std::vector<NamedPath> logs;
    for (const QString& path : common.paths) {
        taken << logs.emplace_back(NamedPath{usualStageName(path, taken), path}).name;
    }
    logs.insert(logs.end(), named.begin(), named.end());
    if (logs.empty()) {
        throw WrongCall(Text::tr("dataset needs a PATH, or --stage NAME=PATH."));
    }
    return logs;
}

/// Its stages have no sources yet.
DatasetPlan planOf(const CommonOptions& common, const DatasetOptions& own,
                   const std::vector<NamedPath>& logs) {
    DatasetPlan plan{.folder = own.output,
                     .tasksFolder = common.tasksFolder,
                     .format = own.format == u"jsonl" ? DatasetPlan::Format::JsonLines
                                                      : DatasetPlan::Format::Parquet,
                     .shards = own.shards,
                     .expected = own.expected,
                     .takesAllTurns = own.takesAllTurns,
                     .dropsDuplicates = own.dropsDuplicates};
    QStringList names;
    for (const NamedPath& log : logs) {
        if (!names.contains(log.name)) {
            names << plan.stages.emplace_back(DatasetPlan::Stage{log.name}).name;
        }
    }
    for (const QString& argument : own.sftFiles) {
        const NamedPath sft = split(argument, "--sft");
        const auto stage = std::ranges::find(plan.stages, sft.name, &DatasetPlan::Stage::name);
        if (stage == plan.stages.end()) {
            throw WrongCall(Text::tr("--sft names the stage \"%1\", but the stages are: %2.")
                                .arg(sft.name, names.join(", ")));
        }
        if (!std::exchange(stage->sftFile, sft.path).isEmpty()) {
            throw WrongCall(Text::tr("The stage \"%1\" can have only one SFT file.").arg(sft.name));
        }
    }
    return plan;
}

Answer datasetCommand(const CommonOptions& common, const DatasetOptions& own) {
    if (common.scoring != Scoring()) {
        throw WrongCall(
            Text::tr("--rule and --last-turn count episodes, and do not choose a set's kernels."));
    }
    const std::vector<NamedPath> logs = logsOf(common, own);
    DatasetPlan plan = planOf(common, own, logs);
    Selection::checkFilter(common.filter);
    if (!common.tasksFolder.isEmpty() && !QFileInfo(common.tasksFolder).isDir()) {
        throw Error(Text::tr("The tasks folder %1 does not exist.").arg(common.tasksFolder));
    }
    // A mistake in the target should not have to wait for the load.
    checkDatasetTarget(plan, {});
    for (const NamedPath& log : logs) {
        CommonOptions ofLog = common;
        ofLog.paths = QStringList{log.path};
        std::ranges::find(plan.stages, log.name, &DatasetPlan::Stage::name)
            ->sources.push_back(Selection::of(ofLog, {}));
    }
    DatasetReport report;
    try {
        runInterruptibly([&](const std::stop_token& stop) {
            ProgressLine progress(Text::tr("Writing…"));
            report = exportDataset(plan, [&](double share) { progress.show(share); }, stop);
        });
    } catch (const DatasetRefused& refusal) {
        QStringList problems = refusal.problems();
        if (refusal.hasDuplicates()) {
            problems << Text::tr("--drop-duplicates keeps the first of each.");
        }
        printMessage(refusal.message(), problems);
        return {{}, ExitUnusableInput};
    }
    return {common.json
                ? report.toJson()
                : withoutControls(report.sentences(own.output).join(u'\n') + u'\n', u"\n").toStdString()};
}

void addNamedPaths(CLI::App& app, const std::string& name, QStringList& into, const char* valueName,
                   const QString& help) {
    const auto take = [&into](const std::vector<std::string>& values) {
        std::ranges::transform(values, std::back_inserter(into), toQString);
    };
    app.add_option_function<std::vector<std::string>>(name, take, help.toStdString())
        ->allow_extra_args(false)
        ->type_name(valueName);
}

} // namespace

void addDatasetCommand(CommandLine& line) {
    auto [app, own] = line.add("dataset", datasetCommand,
                               Text::tr("Write the correct kernels of runs as a training set"), {0, INT_MAX});
    addText(app, "-o,--output", own.output, "DIR", Text::tr("Where to write"))->required();
    addNamedPaths(app, "--stage", own.stages, "NAME=PATH", Text::tr("A log of the stage with this name"));
    addNamedPaths(app, "--sft", own.sftFiles, "NAME=FILE",
                  Text::tr("The SFT rows to join to that stage by index"));
    addText(app, "--format", own.format, "NAME", Text::tr("By default parquet"))
        ->check(CLI::IsMember({"parquet", "jsonl"}));
    addNumber(app, "--shards", own.shards, 1,
              Text::tr("How many files; by default %1").arg(DatasetPlan::kUsualShards));
    addNumber(app, "--expect", own.expected, 0, Text::tr("Stop unless there are this many records"));
    app.add_flag("--all-turns", own.takesAllTurns,
                 Text::tr("Every correct turn, not only each episode's best").toStdString());
    app.add_flag("--drop-duplicates", own.dropsDuplicates,
                 Text::tr("Keep the first of equal records, and do not stop").toStdString());
}

} // namespace ks
