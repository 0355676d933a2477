#include "app/commands/console.h"
#include "app/commands/interruption.h"
#include "app/commands/selection.h"
#include "models/core/markup.h"
#include "models/core/translate.h"
#include "models/runs/dataset/export.h"

#include <QFileInfo>

namespace ks {
namespace {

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
std::vector<NamedPath> logsOf(const Call& call) {
    std::vector<NamedPath> named;
    QStringList taken;
    for (const QString& argument : call.dataset.stages) {
        taken << named.emplace_back(split(argument, "--stage")).name;
    }
    std::vector<NamedPath> logs;
    for (const QString& path : call.paths) {
        taken << logs.emplace_back(NamedPath{usualStageName(path, taken), path}).name;
    }
    logs.insert(logs.end(), named.begin(), named.end());
    if (logs.empty()) {
        throw WrongCall(Text::tr("dataset needs a PATH, or --stage NAME=PATH."));
    }
    return logs;
}

/// Its stages have no sources yet.
DatasetPlan planOf(const Call& call, const std::vector<NamedPath>& logs) {
    const DatasetCall& own = call.dataset;
    DatasetPlan plan{.folder = call.output,
                     .tasksFolder = call.tasksFolder,
                     .format = own.format == u"jsonl" ? DatasetPlan::Format::JsonLines
                                                      : DatasetPlan::Format::Parquet,
                     .shards = own.shards == kNone ? DatasetPlan::kUsualShards : own.shards,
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

} // namespace

Answer datasetCommand(const Call& call) {
    if (call.scoring != Scoring()) {
        throw WrongCall(
            Text::tr("--rule and --last-turn count episodes, and do not choose a set's kernels."));
    }
    const std::vector<NamedPath> logs = logsOf(call);
    DatasetPlan plan = planOf(call, logs);
    Selection::checkFilter(call.filter);
    if (!call.tasksFolder.isEmpty() && !QFileInfo(call.tasksFolder).isDir()) {
        throw Error(Text::tr("The tasks folder %1 does not exist.").arg(call.tasksFolder));
    }
    // A mistake in the target should not have to wait for the load.
    checkDatasetTarget(plan, {});
    for (const NamedPath& log : logs) {
        Call own = call;
        own.paths = QStringList{log.path};
        std::ranges::find(plan.stages, log.name, &DatasetPlan::Stage::name)
            ->sources.push_back(Selection::of(own, {}));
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
    return {call.json
                ? report.toJson()
                : withoutControls(report.sentences(call.output).join(u'\n') + u'\n', u"\n").toStdString()};
}

} // namespace ks
