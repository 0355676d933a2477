#include "app/commands/benchmarks/printing.h"
#include "app/commands/json_output.h"
#include "app/commands/opening.h"
#include "app/commands/selection.h"
#include "app/commands/subcommands.h"
#include "models/core/format.h"
#include "models/core/translate.h"
#include "models/runs/analysis/caveats.h"
#include "models/runs/review/text_findings.h"
#include "models/runs/tables/episode_properties.h"
#include "models/table/text_table.h"

namespace ks {
namespace {

struct ListOptions {
    bool csv = false;
};

using Properties = std::vector<EpisodeProperty>;

Json rowJson(const AnnotatedRun& run, const Properties& properties, const Episode& episode) {
    // Scripts may read CSV by position, so the empty fields hold the places of their properties.
    Json row{{"task", episode.task->text().toStdString()},
             {"sample", {}},
             {"stage", stageKey(episode.stage)},
             {"turns", {}},
             {"best_speedup", episode.bestSpeedup},
             {"best_turn", jsonWhole(isKnown(episode.bestSpeedup) ? episode.bestTurn + 1 : kMissing)},
             {"last_speedup", {}},
             {"kernel_ms", {}},
             {"reference_ms", {}},
             {"tokens", {}},
             {"level", jsonWhole(numberOrMissing(episode.task->level))},
             {"step", {}},
             {"mode", {}},
             {"flags", jsonTexts(flagKeys(flagsOf(run, episode)))},
             {"solution", {}},
             {"operators", jsonTexts(episode.labels->operators)}};
    for (const EpisodeProperty& property : properties) {
        Json& field = row[property.column.key.toStdString()];
        if (property.number) {
            field = property.isCount() ? jsonWhole(property.number(episode)) : Json(property.number(episode));
        } else {
            field = jsonText((*episode.labels).*property.name);
        }
    }
    return row;
}

/// The row as the log has it. Under "audited" stands the same after the audit, once that has met the run.
Json bothRowsJson(const ScoredRun& scored, const Properties& properties, const Episode& episode) {
    const auto rowUnder = [&](Numbers numbers) {
        const AnnotatedRun& run = *scored.under(numbers).run;
        if (&run == scored.run.get() || episode.index == kNone) {
            return rowJson(run, properties, episode);
        }
        const Episode& twin = *run.episodes[static_cast<std::size_t>(episode.index)];
        return rowJson(run, properties, scored.scoring.lastTurn ? twin.atLastTurn() : twin);
    };
    Json row = rowUnder(Numbers::Claimed);
    row["audited"] = Json();
    if (!scored.audit.isEmpty()) {
        const Json audited = rowUnder(Numbers::Audited);
        for (const char* key : {"stage", "best_speedup", "best_turn", "last_speedup", "kernel_ms",
                                "reference_ms", "first_correct"}) {
            row["audited"][key] = audited[key];
        }
        for (const EpisodeProperty& property : properties) {
            if (const std::string key = property.column.key.toStdString(); property.isOfCountedTurns) {
                row["audited"][key] = audited[key];
            }
        }
    }
    return row;
}

QString readableOf(const ScoredRun& scored) {
    TextTable table{.headings = {{Text::tr("Task")},
                                 {Text::tr("Sample"), true},
                                 {Text::tr("Stage")},
                                 {Text::tr("Turns"), true},
                                 {scored.audit.isEmpty() ? Text::tr("Best")
                                                         : Text::tr("Best (%1)").arg(numbersTitle(scored)),
                                  true},
                                 {Text::tr("Flags")}}};
    for (const Episode* episode : scored.episodes) {
        const QString absent =
            episode->stage == Stage::Correct ? whyNoSpeedup(episode->bestKernelMs()) : QStringLiteral("-");
        table.rows.push_back({episode->task->text(), QString::number(episode->sample),
                              stageKey(episode->stage), QString::number(episode->turnCount()),
                              orElse(formatSpeedup(episode->bestSpeedup), absent),
                              flagKeys(flagsOf(*scored.run, *episode)).join(u' ')});
    }
    return table.toAligned();
}

std::string listCommand(const CommonOptions& common, const ListOptions& own) {
    const Log log = openLogs(common).front();
    if (const auto* benchmark = std::get_if<BenchmarkFiles>(&log)) {
        return benchmarkList(readBenchmark(*benchmark), common, own.csv);
    }
    const ScoredRun scored =
        applyScoring(Selection::of(log, common, {.findings = true, .numbers = true}), common.scoring);
    const Properties properties = episodeProperties(scored.run->info);
    if (own.csv) {
        const auto csvRow = [&](const Episode& episode) {
            Json row = rowJson(*scored.run, properties, episode);
            row["numbers"] = scored.isAudited() ? "audited" : "claimed";
            return row;
        };
        return csvOfJson(csvRow(Episode{.task = std::make_shared<const Task>()}), scored.episodes.size(),
                         [&](std::size_t index) { return csvRow(*scored.episodes[index]); });
    }
    if (!common.json) {
        return readableOf(scored).toStdString();
    }
    Json rows = Json::array();
    for (const Episode* episode : scored.episodes) {
        rows.push_back(bothRowsJson(scored, properties, *episode));
    }
    return dump(rows);
}

} // namespace

void addListCommand(CommandLine& line) {
    auto [app, own] =
        line.add("list", listCommand, Text::tr("Print one row for each episode or measurement"));
    app.add_flag("--csv", own.csv, Text::tr("Print CSV").toStdString())->excludes("--json");
}

} // namespace ks
