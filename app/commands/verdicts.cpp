#include "app/commands/json_output.h"
#include "app/commands/selection.h"
#include "app/commands/subcommands.h"
#include "models/core/markup.h"
#include "models/core/strings.h"
#include "models/core/translate.h"
#include "models/rerun/store/verdict_file.h"
#include "models/runs/review/study.h"
#include "models/table/text_table.h"

namespace ks {
namespace {

struct MarkOptions {
    EpisodeOptions episode;
    int turn = kNone; ///< From 1.
    QString verdict;
    std::optional<QString> note;
};

std::string markCommand(const CommonOptions& common, const MarkOptions& own) {
    const Selection selection = Selection::of(common, {.oneTask = true});
    const Episode& episode = selection.episode(own.episode);
    const int turn = own.turn == kNone ? episode.bestTurn : own.turn - 1;
    const FindingsPointer findings =
        studyEpisodes(*selection.run->logged, nullptr, std::array{&episode}, common.tasksFolder);
    const std::vector<Win>& wins = findingsOf(findings, episode).wins;
    const auto win = std::ranges::find(wins, turn, &Win::turn);
    if (win == wins.end()) {
        throw Error(Text::tr("Only a correct turn can be marked, and %1 is none.")
                        .arg(turnName(episode, turn).text()));
    }
    const std::optional<Verdict::Kind> kind = Verdict::kindOfKey(own.verdict);
    editVerdicts({{win->kernel, episode.task->text()}}, {.kind = kind, .note = own.note, .removes = !kind});
    if (common.json) {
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

struct VerdictsOptions {
    QString importedFile;
};

std::string verdictsCommand(const CommonOptions& common, const VerdictsOptions& own) {
    if (!own.importedFile.isEmpty()) {
        const VerdictImport import = mergeVerdicts(readVerdictFile(own.importedFile));
        if (!common.json) {
            return withoutControls(importReport(import).join("\n  ") + u'\n', u"\n").toStdString();
        }
        return dump({{"imported", import.taken},
                     {"offered", import.offered},
                     {"stay_removed", import.stayRemoved},
                     {"disputed", Json::parse(verdictsAsJson(import.disputed).toStdString())["verdicts"]}});
    }
    const StoredVerdicts verdicts = storedVerdicts();
    if (common.json) {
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

} // namespace

void addMarkCommand(CommandLine& line) {
    auto [app, own] = line.add("mark", markCommand, Text::tr("Store a verdict on a correct kernel"));
    addEpisodeOptions(app, own.episode);
    addNumber(app, "--turn", own.turn, 1, Text::tr("Counts from 1; by default the best"));
    addText(app, "--as", own.verdict, "VERDICT", Text::tr("With none, the verdict is removed"))
        ->required()
        ->check(CLI::IsMember({"genuine", "false", "unsure", "none"}));
    app.add_option_function<std::string>(
           "--note", [&own](const std::string& note) { own.note = toQString(note); },
           Text::tr("By default the earlier note stays").toStdString())
        ->type_name("TEXT");
}

void addVerdictsCommand(CommandLine& line) {
    auto [app, own] =
        line.add("verdicts", verdictsCommand,
                 Text::tr("List the stored verdicts, export them with --json, or import"), kNoLog);
    addText(app, "--import", own.importedFile, "FILE",
            Text::tr("Of two on one kernel, the newer stands, with both notes"));
}

} // namespace ks
