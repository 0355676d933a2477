#include "app/commands/console.h"
#include "app/commands/json_output.h"
#include "app/commands/rerun_batch.h"
#include "app/commands/selection.h"
#include "models/base/format.h"
#include "models/base/strings.h"
#include "models/base/translate.h"
#include "models/boards/rerun_board.h"
#include "models/export/text_table.h"
#include "models/rerun/words.h"

#include <QFileInfo>

namespace ks {
namespace {

Json resultJson(const RerunSubject& subject, const RerunResult& result) {
    Json json = Json::parse(result.json);
    if (!subject.versionDoubt.isEmpty()) {
        json["notes"].push_back({{"kind", "other_version"}, {"message", jsonText(subject.versionDoubt)}});
    }
    return json;
}

std::string readableOf(const RerunSubject& subject, const RerunResult& result) {
    QStringList lines;
    for (const Verdict& verdict : rerunVerdicts(subject, result)) {
        lines << verdict.sentence();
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
    if (isKnown(result.speedup.value)) {
        add(Text::tr("Speedup"),
            Text::tr("%1 (%2)").arg(formatSpeedup(result.speedup.value), intervalText(result.speedup)));
    }
    add(Text::tr("Logged speedup"), subject.logged ? formatSpeedup(subject.logged->speedup()) : QString());
    add(Text::tr("Kernel"), formatMilliseconds(result.kernel.milliseconds));
    add(Text::tr("Reference"), formatMilliseconds(result.reference.milliseconds));
    add(Text::tr("Roofline floor"), formatMilliseconds(result.roofline.floorMs));
    add(Text::tr("Build"), result.buildMethod.empty() ? QString() : formatSeconds(result.buildS));
    return (lines.join(u'\n') + "\n\n" + facts.toAligned()).toStdString();
}

std::string rerunFiles(const Call& call) {
    const auto sourceOf = [](const QString& path) {
        std::string source = readTextFile(path);
        if (trimmed(source).empty()) {
            throw Error(Text::tr("%1 is empty.").arg(path));
        }
        return source;
    };
    const RerunSubject subject{.reference = sourceOf(call.referenceFile),
                               .kernel = sourceOf(call.kernelFile)};
    std::string text;
    rerunEach(
        1, call.rerun, [&](std::size_t) { return RerunSubject(subject); },
        [&](std::size_t, const RerunSubject&, const RerunResult& result) {
            text = call.json ? dump(resultJson(subject, result)) : readableOf(subject, result);
        });
    return text;
}

std::vector<TurnChoice> turnsOf(const Selection& selection, const Call& call) {
    std::vector<TurnChoice> turns;
    if (call.turn != kNone) {
        const Episode& episode = selection.episode(call);
        // It says what is wrong with the number.
        selection.code(episode, call.turn);
        return {{selection.run, &episode, call.turn - 1}};
    }
    for (const Episode* episode :
         call.task.isEmpty() ? selection.episodes : std::vector{&selection.episode(call)}) {
        for (int turn = 0; turn < episode->turnCount(); ++turn) {
            if (!call.bestTurnsOnly || turn == episode->bestTurn) {
                turns.push_back({selection.run, episode, turn});
            }
        }
    }
    return turns;
}

Json rowJson(const TurnChoice& choice, const RerunSubject& subject, const RerunResult& result) {
    const Turn& logged = choice.episode->turn(choice.turn);
    Json row{{"task", choice.episode->task->text().toStdString()},
             {"sample", choice.episode->sample},
             {"turn", choice.turn + 1},
             {"logged_stage", stageKey(logged.stage)},
             {"logged_speedup", logged.speedup()},
             {"refuted", subject.canBeRefuted() && result.disprovesKernel()}};
    row.update(resultJson(subject, result));
    return row;
}

QStringList rowCells(const TurnChoice& choice, const RerunSubject& subject, const RerunResult& result) {
    QStringList remarks;
    for (const Remark& finding : result.findings) {
        remarks << toQString(finding.kind);
    }
    remarks << toQString(result.problem);
    if (subject.canBeRefuted() && result.disprovesKernel()) {
        remarks.prepend(Text::tr("refuted"));
    }
    return {choice.episode->task->text(),
            QString::number(choice.episode->sample),
            QString::number(choice.turn + 1),
            orElse(formatSpeedup(choice.episode->turn(choice.turn).speedup()), "-"),
            orElse(formatSpeedup(result.speedup.value), "-"),
            toQString(result.stage),
            toQString(result.device),
            remarks.join(u' ').trimmed()};
}

std::string rerunTurns(const Call& call) {
    if (!call.tasksFolder.isEmpty() && !QFileInfo(call.tasksFolder).isDir()) {
        throw Error(Text::tr("The tasks folder %1 does not exist.").arg(call.tasksFolder));
    }
    const Selection selection = Selection::of(call, {});
    const std::vector<TurnChoice> turns = turnsOf(selection, call);
    std::vector<Json> rows(turns.size());
    TextTable table{.headings = {{Text::tr("Task")},
                                 {Text::tr("Sample"), true},
                                 {Text::tr("Turn"), true},
                                 {Text::tr("Logged"), true},
                                 {Text::tr("Measured"), true},
                                 {Text::tr("Stage")},
                                 {Text::tr("Device")},
                                 {Text::tr("Remarks")}},
                    .rows = std::vector<QStringList>(turns.size())};
    std::string alone;
    RerunSettings settings = call.rerun;
    settings.isInBatch = settings.isInBatch || turns.size() > 1;
    rerunEach(
        turns.size(), settings,
        [&](std::size_t index) { return RerunSubject::of(turns[index], call.tasksFolder); },
        [&](std::size_t index, const RerunSubject& subject, const RerunResult& result) {
            rows[index] = call.json ? rowJson(turns[index], subject, result) : Json();
            table.rows[index] = rowCells(turns[index], subject, result);
            alone = turns.size() == 1 ? readableOf(subject, result) : std::string();
        });
    if (call.json) {
        return dump(rows);
    }
    return turns.size() == 1 ? alone : table.toAligned().toStdString();
}

} // namespace

std::string rerunCommand(const Call& call) {
    if (call.paths.isEmpty() == call.kernelFile.isEmpty()) {
        throw WrongCall(Text::tr("rerun takes either a run's path, or --reference and --kernel."));
    }
    if (call.paths.isEmpty() && !(call.task + call.filter + call.tasksFolder).isEmpty()) {
        throw WrongCall(Text::tr("--task, --tasks and --filter need a run's path."));
    }
    return call.paths.isEmpty() ? rerunFiles(call) : rerunTurns(call);
}

} // namespace ks
