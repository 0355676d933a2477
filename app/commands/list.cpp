#include "app/commands/json_output.h"
#include "app/commands/selection.h"
#include "models/base/format.h"
#include "models/base/translate.h"
#include "models/export/text_table.h"

namespace ks {
namespace {

Json rowJson(const Episode& episode) {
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
            {"flags", jsonTexts(flagKeys(episode.flags))}};
}

QString csvCell(const Json& value) {
    if (value.is_array()) {
        QStringList parts;
        for (const Json& part : value) {
            parts << csvCell(part);
        }
        return parts.join(u' ');
    }
    const std::string text = value.is_string() ? value.get<std::string>() : value.dump();
    return !value.is_string() && text == "null" ? QString() : QString::fromStdString(text);
}

/// The same fields as the JSON, so that the two cannot drift apart.
QString csvOf(const std::vector<const Episode*>& episodes) {
    TextTable table;
    const Json fields = rowJson(Episode{.task = std::make_shared<const Task>()});
    for (const auto& [key, value] : fields.items()) {
        table.headings.push_back({QString::fromStdString(key), value.is_number()});
    }
    for (const Episode* episode : episodes) {
        QStringList& row = table.rows.emplace_back();
        for (const Json& value : rowJson(*episode)) {
            row << csvCell(value);
        }
    }
    return table.toCsv();
}

QString readableOf(const std::vector<const Episode*>& episodes) {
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
                              flagKeys(episode->flags).join(u' ')});
    }
    return table.toAligned();
}

} // namespace

std::string listCommand(const Call& call) {
    const Counted counted = applyScoring(Selection::of(call), call.scoring);
    if (!call.json) {
        return (call.csv ? csvOf(counted.episodes) : readableOf(counted.episodes)).toStdString();
    }
    Json rows = Json::array();
    for (const Episode* episode : counted.episodes) {
        rows.push_back(rowJson(*episode));
    }
    return dump(rows);
}

} // namespace ks
