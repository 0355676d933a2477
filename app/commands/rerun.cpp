#include "app/commands/console.h"
#include "app/commands/dashboard_text.h"
#include "app/commands/json_output.h"
#include "app/commands/on_target.h"
#include "app/commands/selection.h"
#include "app/commands/subcommands.h"
#include "models/core/format.h"
#include "models/core/strings.h"
#include "models/core/translate.h"
#include "models/logs/output_file.h"
#include "models/rerun/batch/audit_import.h"
#include "models/rerun/batch/audit_log.h"
#include "models/rerun/model/headline.h"
#include "models/rerun/model/words.h"
#include "models/rerun/pages/profile_dashboard.h"
#include "models/rerun/pages/rerun_dashboard.h"
#include "models/rerun/profile/explanation.h"
#include "models/table/text_table.h"

#include <QFileInfo>

namespace ks {
namespace {

struct RerunOptions {
    QString referenceFile;
    QString kernelFile;
    EpisodeOptions episode;
    int turn = kNone; ///< From 1.
    bool bestTurnsOnly = false;
    bool measuresAgain = false;
    QString output;
    QString importedFile;
    TargetOptions target;
};

std::optional<Profile> profileOf(const RerunResult& result, const RerunOptions& own) {
    std::optional<Profile> profile = own.target.measuring.readsCounters ? Profile::of(result) : std::nullopt;
    if (profile) {
        profile->title = Text::tr("Kernel");
    }
    return profile;
}

Json resultJson(const LogClaim& claim, const RerunResult& result, const RerunOptions& own) {
    const RerunOutcome outcome = claim.outcomeOf(result);
    // A turn that its log calls wrong has no claim to refute.
    const bool isRefuted = outcome == RerunOutcome::Refuted && (!claim.turn || claim.turn->isCorrect());
    Json json = Json::parse(result.json);
    json.update({{"outcome", keyOf(outcome)},
                 {"headline", jsonText(Headline::of(claim, result).text())},
                 {"refuted", isRefuted}});
    for (const Remark& caveat : claim.caveatsOf(result)) {
        json["notes"].push_back({{"kind", caveat.kind}, {"message", caveat.message}});
    }
    if (const std::optional<Profile> profile = profileOf(result, own)) {
        json["profile"]["explanation"] = jsonText(explain(*profile).sentence().trimmed());
    } else if (!own.target.measuring.readsCounters) {
        json.erase("profile");
        for (std::size_t index = 0; index < result.workloads.size(); ++index) {
            if (Json& workload = json["workloads"][index]; workload.is_object()) {
                workload.erase("profile");
            }
        }
    }
    return json;
}

QString workloadsText(const RerunResult& result) {
    TextTable table{.headings = {{Text::tr("Workload")},
                                 {Text::tr("Stage")},
                                 {Text::tr("GPU"), true},
                                 {Text::tr("Call"), true},
                                 {Text::tr("Kernel"), true},
                                 {Text::tr("Reference"), true},
                                 {Text::tr("Kernel's peak"), true},
                                 {Text::tr("Reference's peak"), true}}};
    for (const RerunResultPointer& each : result.workloads) {
        QStringList& row = table.rows.emplace_back();
        for (const QString& cell :
             {workloadTitle(*each), toQString(each->stage), formatSpeedup(each->speedup.value),
              formatSpeedup(each->callSpeedup.value), formatMilliseconds(each->kernel.milliseconds),
              formatMilliseconds(each->reference.milliseconds), formatBytes(each->kernel.peakBytes),
              formatBytes(each->reference.peakBytes)}) {
            row << orElse(cell, "-");
        }
    }
    return table.rows.empty() ? QString() : u'\n' + table.toAligned();
}

std::string readableOf(const RerunSubject& subject, const RerunResult& result, const RerunOptions& own) {
    QStringList lines;
    for (const Conclusion& conclusion : rerunConclusions(subject, result)) {
        lines << conclusion.sentence();
    }
    if (const QString rest = toQString(result.message).section(u'\n', 1); !rest.isEmpty()) {
        lines.insert(1, rest);
    }
    TextTable facts{.headings = {{}, {}}};
    const auto add = [&](const QString& name, const QString& value) {
        if (!value.isEmpty()) {
            facts.rows.push_back({name, value});
        }
    };
    add(Text::tr("Stage"), toQString(result.stage));
    add(Text::tr("Check"), allcloseText(result));
    for (const auto& [name, speedup] : {std::pair{Text::tr("GPU speedup"), result.speedup},
                                        {Text::tr("Call speedup"), result.callSpeedup}}) {
        if (isKnown(speedup.value)) {
            add(name, Text::tr("%1 (%2)").arg(formatSpeedup(speedup.value), intervalText(speedup)));
        }
    }
    add(Text::tr("Logged speedup"), formatSpeedup(subject.claim.turn.value_or(Turn()).speedup()));
    add(Text::tr("Kernel"), formatMilliseconds(result.kernel.milliseconds));
    add(Text::tr("Reference"), formatMilliseconds(result.reference.milliseconds));
    add(Text::tr("Kernel's peak"), formatBytes(result.kernel.peakBytes));
    add(Text::tr("Reference's peak"), formatBytes(result.reference.peakBytes));
    add(Text::tr("Roofline floor"), formatMilliseconds(result.roofline.floorMs));
    add(Text::tr("Build"), result.buildMethod.empty() ? QString() : formatSeconds(result.buildS));
    const std::optional<Profile> profile = profileOf(result, own);
    return (lines.join(u'\n') + "\n\n" + facts.toAligned() + workloadsText(result) +
            (profile ? u'\n' + dashboardText(profileDashboard({*profile})) : QString()))
        .toStdString();
}

std::string rerunFiles(const CommonOptions& common, const RerunOptions& own) {
    const RerunSubject subject = RerunSubject::of({own.referenceFile, own.kernelFile});
    const RerunSettings settings = own.target.settings();
    RerunResultPointer result;
    workOnTarget([&](const BatchControl& control) {
        Batch(settings, control)
            .run(
                1, 0, [&](int) { return subject.request(settings); },
                [&](int, const RerunRequest&, const RerunResultPointer& arrived) { result = arrived; });
    });
    // These tasks admit many languages, so one that the machine lacks is an outcome, and no fault of the
    // call.
    const bool lacksLanguage = result->problem == "no_package" && hasHeadings(subject.reference);
    if (result->isHarnessError() && !result->problem.empty() && !lacksLanguage) {
        throw Error(withAdvice({result->problem, result->message}));
    }
    try {
        storeReruns({StoredRerun::of(subject.request(settings), result)});
    } catch (const Error& error) {
        printWarning(error.message());
    }
    return common.json ? dump(resultJson(subject.claim, *result, own)) : readableOf(subject, *result, own);
}

std::vector<TurnChoice> turnsOf(const Selection& selection, const RerunOptions& own) {
    if (own.turn != kNone) {
        const Episode& episode = selection.episode(own.episode);
        // It says what is wrong with the number.
        knownText(selection.source(episode, turnIn(episode, own.turn), {}));
        return {{selection.run, &episode, own.turn - 1}};
    }
    return AuditPlan::turnsOf(selection.run,
                              own.episode.task.isEmpty() ? selection.episodes
                                                         : std::vector{&selection.episode(own.episode)},
                              own.bestTurnsOnly);
}

Json auditedTurnJson(const AuditedTurn& turn, const RerunOptions& own) {
    const Turn& logged = turn.choice.episode->turn(turn.choice.turn);
    Json row = turnJson(*turn.choice.episode, turn.choice.turn);
    row.update({{"logged_stage", stageKey(logged.stage)},
                {"logged_speedup", logged.speedup()},
                {"left_out", turn.mark().leavesOut},
                {"from_store", turn.wasStored}});
    row.update(resultJson(turn.claim, *turn.rerun.result, own));
    return row;
}

QStringList rowCells(const AuditedTurn& turn) {
    const RerunResult& result = *turn.rerun.result;
    const Episode& episode = *turn.choice.episode;
    QStringList remarks;
    for (const Remark& finding : result.findings) {
        remarks << toQString(finding.kind);
    }
    remarks << toQString(result.problem);
    if (result.stage != "correct") {
        remarks.prepend(toQString(result.stage));
    }
    remarks.removeAll(QString());
    return {episode.task->text(),
            QString::number(episode.sample),
            QString::number(turn.choice.turn + 1),
            orElse(formatSpeedup(episode.turn(turn.choice.turn).speedup()), "-"),
            orElse(formatSpeedup(result.speedup.value), "-"),
            orElse(formatSpeedup(result.callSpeedup.value), "-"),
            keyOf(turn.claim.outcomeOf(result)),
            toQString(result.device),
            remarks.join(u' ')};
}

std::string readableOf(const AuditOutcome& outcome, const RerunOptions& own) {
    if (outcome.turns.size() == 1) {
        const AuditedTurn& turn = outcome.turns.front();
        return readableOf({.claim = turn.claim}, *turn.rerun.result, own);
    }
    TextTable table{.headings = {{Text::tr("Task")},
                                 {Text::tr("Sample"), true},
                                 {Text::tr("Turn"), true},
                                 {Text::tr("Logged"), true},
                                 {Text::tr("GPU"), true},
                                 {Text::tr("Call"), true},
                                 {Text::tr("Outcome")},
                                 {Text::tr("Device")},
                                 {Text::tr("Remarks")}}};
    std::ranges::transform(outcome.turns, std::back_inserter(table.rows), rowCells);
    return (table.toAligned() + u'\n' + outcome.summary() + u'\n').toStdString();
}

/// Throws Error if no turn could be run.
void reportShortfalls(const AuditOutcome& outcome) {
    QStringList obstacles;
    bool anyRan = outcome.hasMeasurements();
    for (const Remark& obstacle : outcome.obstacles()) {
        obstacles << withAdvice(obstacle);
        anyRan = anyRan || obstacle.kind.empty();
    }
    if (outcome.turns.empty()) {
        printMessage(Text::tr("warning: No turn is selected."));
    } else if (!anyRan) {
        throw Error(obstacles.join(u' '));
    } else if (!obstacles.isEmpty()) {
        printMessage(Text::tr("warning: Some turns could not be run:"), obstacles);
    }
    if (!outcome.storeFailure.isEmpty()) {
        printWarning(outcome.storeFailure);
    }
    if (const auto stored = std::ranges::count(outcome.turns, true, &AuditedTurn::wasStored); stored > 0) {
        printMessage(Text::tr("%Ln result(s) came from the store. --again measures anew.", nullptr,
                              static_cast<int>(stored)));
    }
}

std::string rerunTurns(const CommonOptions& common, const RerunOptions& own) {
    if (!common.tasksFolder.isEmpty() && !QFileInfo(common.tasksFolder).isDir()) {
        throw Error(Text::tr("The tasks folder %1 does not exist.").arg(common.tasksFolder));
    }
    const RerunSettings settings = own.target.settings();
    const Selection selection = Selection::of(common, {.oneTask = !own.episode.task.isEmpty()});
    QStringList inputs{common.paths.first(), common.load.baselinePath, common.load.mappingPath};
    inputs.removeAll(QString());
    if (!own.output.isEmpty()) {
        checkOutput(own.output, inputs);
    }
    const bool measuresAgain = own.measuresAgain || own.turn != kNone || settings.readsCounters;
    const AuditPlan plan{selection.run, turnsOf(selection, own), common.tasksFolder, settings,
                         measuresAgain ? QDateTime::currentDateTime() : QDateTime()};
    AuditOutcome outcome;
    workOnTarget([&](const BatchControl& control) { runAudit(plan, outcome, control); });
    reportShortfalls(outcome);
    if (!own.output.isEmpty()) {
        writeOutput(own.output, auditLog(outcome), inputs);
    }
    if (!common.json) {
        return readableOf(outcome, own);
    }
    Json rows = Json::array();
    std::ranges::transform(outcome.turns, std::back_inserter(rows),
                           [&](const AuditedTurn& turn) { return auditedTurnJson(turn, own); });
    return dump(rows);
}

std::string importResults(const CommonOptions& common, const RerunOptions& own) {
    const AuditImport import = importAudit(own.importedFile);
    return common.json ? dump({{"imported", import.taken}, {"offered", import.offered}})
                       : (import.sentence() + u'\n').toStdString();
}

std::string rerunCommand(const CommonOptions& common, const RerunOptions& own) {
    if (const QStringList given{common.paths.value(0), own.kernelFile, own.importedFile};
        given.count(QString()) != 2) {
        throw WrongCall(Text::tr("rerun takes one of: a run's path, --reference and --kernel, or --import."));
    }
    if (common.paths.isEmpty() &&
        !(own.episode.task + common.filter + common.tasksFolder + own.output).isEmpty()) {
        throw WrongCall(Text::tr("--task, --tasks, --filter and --output need a run's path."));
    }
    if (!own.importedFile.isEmpty()) {
        return importResults(common, own);
    }
    return common.paths.isEmpty() ? rerunFiles(common, own) : rerunTurns(common, own);
}

} // namespace

void addRerunCommand(CommandLine& line) {
    auto [app, own] = line.add(
        "rerun", rerunCommand,
        Text::tr("Check and time kernels, or a whole run. This executes their code, confined"), {0, 1});
    addText(app, "--reference", own.referenceFile, "PATH", Text::tr("A task's file or folder"));
    addText(app, "--kernel", own.kernelFile, "PATH", Text::tr("A solution's file or folder"))
        ->needs("--reference");
    app.get_option("--reference")->needs("--kernel");
    addEpisodeOptions(app, own.episode, false);
    addNumber(app, "--turn", own.turn, 1, Text::tr("Counts from 1; by default all"))->needs("--task");
    app.add_flag("--best", own.bestTurnsOnly, Text::tr("Only each episode's best turn").toStdString())
        ->excludes("--turn");
    app.add_flag("--again", own.measuresAgain, Text::tr("Also measure what the store has").toStdString());
    app.add_flag("--profile", own.target.measuring.readsCounters,
                 Text::tr("Also give launches, assembly and the GPU's counters").toStdString());
    addText(app, "-o,--output", own.output, "FILE", Text::tr("Write the results as a kernel_env log"));
    addText(app, "--import", own.importedFile, "FILE",
            Text::tr("Store the results of such a log; runs nothing"));
    addPositive(app, "--tolerance", own.target.measuring.tolerance, "X",
                Text::tr("Try another than that of the run's rules"));
    addMeasuringOptions(app, own.target);
}

} // namespace ks
