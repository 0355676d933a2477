#include "models/runs/dataset/report.h"

#include "models/core/format.h"
#include "models/core/statistics.h"
#include "models/core/translate.h"

#include <nlohmann/json.hpp>

namespace ks {
namespace {

using Json = nlohmann::ordered_json;
using Counts = std::vector<std::pair<QString, int>>;

Counts namedCounts(const DatasetReport::EmptyFields& empty) {
    return {{"input", empty.input},         {"output", empty.output},
            {"reasoning", empty.reasoning}, {"torch_module", empty.torchModule},
            {"cuda_code", empty.cudaCode},  {"operators", empty.operators}};
}

Json countsJson(const Counts& counts) {
    Json json = Json::object();
    for (const auto& [name, count] : counts) {
        json[name.toStdString()] = count;
    }
    return json;
}

QString listed(const Counts& counts) {
    QStringList parts;
    for (const auto& [name, count] : counts) {
        if (count > 0) {
            parts << Text::tr("%1 (%2)").arg(name, formatCount(count));
        }
    }
    return parts.join(", ");
}

} // namespace

std::string DatasetReport::toJson() const {
    std::vector<double> values = speedups;
    Json json{{"version", 1},
              {"record_count", speedups.size()},
              {"stage_counts", countsJson(stageCounts)},
              {"unique_source_identities", uniqueIdentities},
              {"unique_training_records", uniqueRecords},
              {"output_mismatches", outputMismatches},
              {"missing_speedup", leftOut.untimed},
              {"unfenced_answers", unfencedAnswers},
              {"empty_fields", countsJson(namedCounts(empty))},
              {"left_out",
               {{"untimed", leftOut.untimed},
                {"marked_false", leftOut.markedFalse},
                {"refuted", leftOut.refuted},
                {"qualified", leftOut.qualified},
                {"without_code", leftOut.withoutCode},
                {"duplicates", leftOut.duplicates}}},
              {"source_warnings", sourceWarnings},
              {"speedup",
               {{"min", quantile(values, 0)},
                {"max", quantile(values, 1)},
                {"mean", mean(speedups)},
                {"median", median(values)},
                {"geomean", geometricMean(speedups)}}},
              {"shards", Json::array()}};
    for (const Shard& shard : shards) {
        json["shards"].push_back({{"path", shard.path.toStdString()},
                                  {"records", shard.records},
                                  {"bytes", shard.bytes},
                                  {"sha256", shard.sha256.toStdString()}});
    }
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

QStringList DatasetReport::sentences(const QString& folder) const {
    std::vector<double> values = speedups;
    QStringList lines{Text::tr("Wrote %1 in %2 to %3.")
                          .arg(Text::tr("%Ln record(s)", nullptr, static_cast<int>(speedups.size())),
                               Text::tr("%Ln shard(s)", nullptr, static_cast<int>(shards.size())), folder)};
    const auto add = [&](const QString& sentence, const QString& list) {
        if (!list.isEmpty()) {
            lines << sentence.arg(list);
        }
    };
    add(Text::tr("Stages: %1."), listed(stageCounts));
    add(Text::tr("Median speedup: %1."), formatSpeedup(median(values)));
    add(Text::tr("Left out: %1."), listed({{Text::tr("no speedup"), leftOut.untimed},
                                           {Text::tr("marked false"), leftOut.markedFalse},
                                           {Text::tr("refuted by a re-run"), leftOut.refuted},
                                           {Text::tr("qualified by a re-run"), leftOut.qualified},
                                           {Text::tr("no code"), leftOut.withoutCode},
                                           {Text::tr("duplicates"), leftOut.duplicates}}));
    add(Text::tr("Empty, since the log lacks them: %1."), listed(namedCounts(empty)));
    if (sourceWarnings > 0) {
        lines << Text::tr("Warnings from reading the logs, which may mean lost records: %1.")
                     .arg(formatCount(sourceWarnings));
    }
    return lines;
}

} // namespace ks
