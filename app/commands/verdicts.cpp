#include "app/commands/json_output.h"
#include "app/commands/selection.h"
#include "models/core/markup.h"
#include "models/core/translate.h"
#include "models/rerun/store/verdict_file.h"
#include "models/runs/review/study.h"
#include "models/table/text_table.h"

namespace ks {

std::string markCommand(const Call& call) {
    const Selection selection = Selection::of(call, {});
    const Episode& episode = selection.episode(call);
    const int turn = call.turn == kNone ? episode.bestTurn : call.turn - 1;
    const RunPointer run =
        withStudy(*selection.run, studyEpisodes(*selection.run, std::array{&episode}, call.tasksFolder));
    const std::vector<Win>& wins = findingsOf(*run, episode).wins;
    const auto win = std::ranges::find(wins, turn, &Win::turn);
    if (win == wins.end()) {
        throw Error(Text::tr("Only a correct turn can be marked, and %1 is none.")
                        .arg(turnName(episode, turn).text()));
    }
    const std::optional<Verdict::Kind> kind = Verdict::kindOfKey(call.verdict);
    editVerdicts({{win->kernel, episode.task->text()}}, {.kind = kind, .note = call.note, .removes = !kind});
    if (call.json) {
        Json json = turnJson(episode, turn);
        json.update({{"kernel_sha256", win->kernel.toStdString()},
                     {"verdict", kind ? Json(Verdict{*kind}.key()) : Json()}});
        return dump(json);
    }
    const QString name = turnName(episode, turn);
    return ((kind ? Text::tr("Marked %1: %2").arg(Verdict::titleOf(*kind), name)
                  : Text::tr("No verdict: %1").arg(name)) +
            u'\n')
        .toStdString();
}

std::string verdictsCommand(const Call& call) {
    if (!call.importedFile.isEmpty()) {
        const VerdictImport import = mergeVerdicts(readVerdictFile(call.importedFile));
        if (!call.json) {
            return withoutControls(importReport(import).join("\n  ") + u'\n', u"\n").toStdString();
        }
        return dump({{"imported", import.taken},
                     {"offered", import.offered},
                     {"stay_removed", import.stayRemoved},
                     {"disputed", Json::parse(verdictsAsJson(import.disputed).toStdString())["verdicts"]}});
    }
    const StoredVerdicts verdicts = storedVerdicts();
    if (call.json) {
        return verdictsAsJson(verdicts).toStdString();
    }
    constexpr qsizetype kHashDigits = 12;
    TextTable table{
        .headings = {{Text::tr("Task")}, {Text::tr("Kernel")}, {Text::tr("Verdict")}, {Text::tr("Note")}}};
    for (const auto& [kernel, task, verdict, isRemoved] : verdicts) {
        table.rows.push_back({task, kernel.left(kHashDigits), verdict.key(), verdict.note});
    }
    return table.toAligned().toStdString();
}

} // namespace ks
