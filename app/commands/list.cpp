#include "app/commands/benchmarks/benchmark_commands.h"
#include "app/commands/json_output.h"
#include "app/commands/selection.h"
#include "models/analysis/caveats.h"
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

/// The row as the log has it. Under "audited" stands the same after the audit, once that has met the run.
Json bothRowsJson(const Counted& counted, const Episode& episode) {
    const auto rowUnder = [&](Numbers numbers) {
        const Run& run = *counted.under(numbers).run;
        if (&run == counted.run.get() || episode.index == kNone) {
            return rowJson(run, episode);
        }
        const Episode& twin = *run.episodes[static_cast<std::size_t>(episode.index)];
        return rowJson(run, counted.scoring.lastTurn ? twin.atLastTurn() : twin);
    };
    Json row = rowUnder(Numbers::Claimed);
    row["audited"] = Json();
    if (!counted.audit.isEmpty()) {
        const Json audited = rowUnder(Numbers::Audited);
        for (const char* key :
             {"stage", "best_speedup", "best_turn", "last_speedup", "kernel_ms", "reference_ms"}) {
            row["audited"][key] = audited[key];
        }
    }
    return row;
}

QString readableOf(const Counted& counted) {
    TextTable table{.headings = {{Text::tr("Task")},
                                 {Text::tr("Sample"), true},
                                 {Text::tr("Stage")},
                                 {Text::tr("Turns"), true},
                                 {counted.audit.isEmpty() ? Text::tr("Best")
                                                          : Text::tr("Best (%1)").arg(numbersTitle(counted)),
                                  true},
                                 {Text::tr("Flags")}}};
    for (const Episode* episode : counted.episodes) {
        const QString absent =
            episode->stage == Stage::Correct ? whyNoSpeedup(episode->bestKernelMs()) : QStringLiteral("-");
        table.rows.push_back({episode->task->text(), QString::number(episode->sample),
                              stageKey(episode->stage), QString::number(episode->turnCount()),
                              orElse(formatSpeedup(episode->bestSpeedup), absent),
                              flagKeys(flagsOf(*counted.run, *episode)).join(u' ')});
    }
    return table.toAligned();
}

} // namespace

std::string listCommand(const Call& call) {
    if (isAboutBenchmarks(call)) {
        return benchmarkList(call);
    }
    const Counted counted = applyScoring(Selection::of(call, {.study = true, .numbers = true}), call.scoring);
    if (call.csv) {
        const auto csvRow = [&](const Episode& episode) {
            Json row = rowJson(*counted.run, episode);
            row["numbers"] = counted.isAudited() ? "audited" : "claimed";
            return row;
        };
        return csvOfJson(csvRow(Episode{.task = std::make_shared<const Task>()}), counted.episodes.size(),
                         [&](std::size_t index) { return csvRow(*counted.episodes[index]); });
    }
    if (!call.json) {
        return readableOf(counted).toStdString();
    }
    Json rows = Json::array();
    for (const Episode* episode : counted.episodes) {
        rows.push_back(bothRowsJson(counted, *episode));
    }
    return dump(rows);
}

} // namespace ks
