#include "app/commands/benchmarks/benchmark_commands.h"
#include "app/commands/json_output.h"
#include "app/commands/selection.h"
#include "models/base/format.h"
#include "models/base/translate.h"
#include "models/export/text_table.h"
#include "models/review/study.h"

namespace ks {
namespace {

Json rowJson(const Run& run, const Episode& episode) {
    return {{"task", episode.task->text().toStdString()},
            {"sample", episode.sample},
            {"stage", stageKey(episode.stage)},
            {"turns", episode.turnCount()},
            {"best_speedup", episode.bestSpeedup},
            {"best_turn", jsonWhole(isKnown(episode.bestSpeedup) ? episode.bestTurn + 1 : kMissing)},
            {"last_speedup", episode.lastSpeedup()},
            {"kernel_ms", episode.bestKernelMs()},
            {"reference_ms", episode.ofBestTurnOrAny(&Turn::referenceMs)},
            {"tokens", jsonWhole(episode.total(&Turn::tokens))},
            {"level", jsonWhole(numberOrMissing(episode.task->level))},
            {"step", jsonWhole(numberOrMissing(episode.step))},
            {"mode", jsonText(episode.mode)},
            {"flags", jsonTexts(flagKeys(flagsOf(run, episode)))},
            {"solution", jsonText(episode.solution)},
            {"operators", jsonTexts(episode.operators)}};
}

QString readableOf(const Run& run, const std::vector<const Episode*>& episodes) {
    TextTable table{.headings = {{Text::tr("Task")},
                                 {Text::tr("Sample"), true},
                                 {Text::tr("Stage")},
                                 {Text::tr("Turns"), true},
                                 {Text::tr("Best"), true},
                                 {Text::tr("Flags")}}};
    for (const Episode* episode : episodes) {
        const QString absent =
            episode->stage == Stage::Correct ? whyNoSpeedup(episode->bestKernelMs()) : QStringLiteral("-");
        table.rows.push_back({episode->task->text(), QString::number(episode->sample),
                              stageKey(episode->stage), QString::number(episode->turnCount()),
                              orElse(formatSpeedup(episode->bestSpeedup), absent),
                              flagKeys(flagsOf(run, *episode)).join(u' ')});
    }
    return table.toAligned();
}

} // namespace

std::string listCommand(const Call& call) {
    if (isAboutBenchmarks(call)) {
        return benchmarkList(call);
    }
    const Counted counted = applyScoring(Selection::of(call, {.study = true}), call.scoring);
    if (call.csv) {
        return csvOfJson(rowJson(Run(), Episode{.task = std::make_shared<const Task>()}),
                         counted.episodes.size(),
                         [&](std::size_t index) { return rowJson(*counted.run, *counted.episodes[index]); });
    }
    if (!call.json) {
        return readableOf(*counted.run, counted.episodes).toStdString();
    }
    Json rows = Json::array();
    for (const Episode* episode : counted.episodes) {
        rows.push_back(rowJson(*counted.run, *episode));
    }
    return dump(rows);
}

} // namespace ks
