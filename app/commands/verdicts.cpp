#include "app/commands/json_output.h"
#include "app/commands/selection.h"
#include "models/base/translate.h"
#include "models/export/text_table.h"
#include "models/store/verdict_file.h"
#include "models/study/study_run.h"

#include <QDateTime>

namespace ks {

std::string markCommand(const Call& call) {
    const Selection selection = Selection::of(call, {.audit = true});
    const Episode& episode = selection.episode(call);
    const int turn = call.turn == kNone ? episode.bestTurn : call.turn - 1;
    const RunPointer run =
        withStudy(*selection.run, studyEpisodes(*selection.run, std::array{&episode}, call.tasksFolder));
    const std::vector<Win>& wins = studyOf(*run, episode).wins;
    const auto win = std::ranges::find(wins, turn, &Win::turn);
    if (win == wins.end()) {
        throw Error(Text::tr("Only a correct turn can be marked, and %1 is none.")
                        .arg(turnName(episode, turn).text()));
    }
    std::optional<Judgement> judgement;
    if (const auto kind = Judgement::kindOfKey(call.verdict)) {
        const Judgement* earlier = run->audit ? run->audit->judgementOf(episode, turn) : nullptr;
        judgement = {*kind, call.note.value_or(earlier != nullptr ? earlier->note : QString()),
                     QDateTime::currentMSecsSinceEpoch()};
    }
    storeVerdict(win->kernel, episode.task->text(), judgement);
    if (call.json) {
        Json json = turnJson(episode, turn);
        json.update({{"kernel_sha256", win->kernel.toStdString()},
                     {"verdict", judgement ? Json(judgement->key()) : Json()}});
        return dump(json);
    }
    const QString name = turnName(episode, turn);
    return ((judgement ? Text::tr("Marked %1: %2").arg(Judgement::titleOf(judgement->kind), name)
                       : Text::tr("No verdict: %1").arg(name)) +
            u'\n')
        .toStdString();
}

std::string verdictsCommand(const Call& call) {
    if (!call.importedFile.isEmpty()) {
        const StoredVerdicts offered = readVerdictFile(call.importedFile);
        const auto taken = static_cast<int>(mergeVerdicts(offered).added.size());
        return call.json ? dump({{"imported", taken}, {"offered", offered.size()}})
                         : (importReport(taken, static_cast<int>(offered.size())) + u'\n').toStdString();
    }
    const StoredVerdicts verdicts = storedVerdicts();
    if (call.json) {
        return verdictsAsJson(verdicts).toStdString();
    }
    constexpr qsizetype kHashDigits = 12;
    TextTable table{
        .headings = {{Text::tr("Task")}, {Text::tr("Kernel")}, {Text::tr("Verdict")}, {Text::tr("Note")}}};
    for (const auto& [kernel, task, judgement] : verdicts) {
        table.rows.push_back({task, kernel.left(kHashDigits), judgement.key(), judgement.note});
    }
    return table.toAligned().toStdString();
}

} // namespace ks
