#include "app/commands/benchmarks/summary_json.h"

#include "app/commands/benchmarks/case_json.h"
#include "models/benchmarks/analysis/curves.h"
#include "models/benchmarks/analysis/metric_summary.h"
#include "models/benchmarks/analysis/precision.h"
#include "models/benchmarks/analysis/standings.h"
#include "models/benchmarks/analysis/trials.h"
#include "models/core/statistics.h"

namespace ks {
namespace {

template <typename Items, typename ToJson>
Json listOf(const Items& items, ToJson toJson) {
    Json list = Json::array();
    for (const auto& item : items) {
        list.push_back(toJson(item));
    }
    return list;
}

Json gainJson(const Gain& gain) {
    return {{"name", jsonText(gain.kernel)},       {"mode", jsonText(gain.mode)},
            {"gpu", jsonText(gain.device)},        {"provider", jsonText(gain.provider)},
            {"over", jsonText(gain.over)},         {"speedup", gain.speedup()},
            {"memory_saving", gain.memorySaving()}};
}

void addHistory(const HistoryGrid& grid, Json& json) {
    json["snapshots"] = listOf(grid.log().snapshots, [](const Snapshot& each) {
        return Json{{"name", jsonText(each.name)},
                    {"release", each.isRelease},
                    {"listed", !each.isUnlisted},
                    {"gap", each.isGap()}};
    });
    json["against"] = jsonText(grid.options().reference);
    json["regressions"] =
        listOf(largestRegressions(grid, allRows(grid.lines().size())), [&](const KernelRegression& each) {
            const Pooled& value = each.worst.cell.pooled;
            Json own = caseJson(grid.log().caseOf(*value.first), grid.log().metricOf(*value.first));
            own.update({{"reference", jsonText(grid.snapshot(each.line->referenceSnapshot).name)},
                        {"reference_value", each.line->reference.value},
                        {"newest", jsonText(grid.snapshot(each.worst.newest).name)},
                        {"value", value.value},
                        {"change", each.worst.cell.share},
                        {"control_change", each.worst.controlShare},
                        {"began", jsonText(grid.snapshot(each.worst.began).name)},
                        {"last_good", jsonText(grid.snapshot(each.worst.lastGood).name)},
                        {"regressed_sizes", each.regressedSizes},
                        {"sizes", each.sizes}});
            return own;
        });
}

void addStandings(const Standings& standings, int total, Json& json) {
    json["shared_benchmarks"] = standings.sharedBenchmarks;
    json["entries"] = listOf(standings.entries, [&](const ResultsEntry& entry) {
        return Json{{"name", jsonText(entry.name)},
                    {"experiment", jsonText(entry.first->experiment)},
                    {"started", jsonText(entry.first->started)},
                    {"config", jsonText(entry.first->config)},
                    {"rank", jsonWhole(numberOrMissing(entry.rank))},
                    {"benchmarks", entry.benchmarksWithResults()},
                    {"solved", jsonWhole(entry.solved)},
                    {"results", entry.results},
                    {"failures", entry.failures},
                    {"walltime", entry.whole.walltime},
                    {"reward", entry.whole.reward.value},
                    {"rewards_left_out", entry.whole.reward.leftOut},
                    {"shared_walltime", entry.shared.walltime},
                    {"shared_reward", entry.shared.reward.value},
                    {"complete", shareOf(entry.results, total)},
                    {"seconds_left", entry.secondsLeft(total)},
                    {"by_benchmark", listOf(entry.benchmarks, [](const ResultsEntry::Benchmark& each) {
                         return Json{{"name", jsonText(each.name)},
                                     {"results", each.results},
                                     {"failures", each.failures},
                                     {"walltime", mean(each.walltimes)},
                                     {"reward", Geomean::of(each.rewards).value}};
                     })}};
    });
}

Json scoreJson(const TrialSummary::Score& score) {
    return {{"mean", score.mean}, {"geomean", score.geomean.value}, {"left_out", score.geomean.leftOut}};
}

Json trialJson(const TrialSummary& trial) {
    const TrialFolder& folder = trial.snapshot->trial;
    const auto whole = [](int index) { return jsonWhole(numberOrMissing(index)); };
    return {{"name", jsonText(trial.snapshot->name)},
            {"complete", trial.shareComplete()},
            {"episodes", jsonWhole(trial.episodes)},
            {"training_s", trial.seconds},
            {"cpus", folder.cpus},
            {"gpus", folder.gpus},
            {"checkpoints", listOf(folder.checkpoints,
                                   [&](const auto& each) {
                                       return Json{{"number", each.first}, {"iteration", whole(each.second)}};
                                   })},
            {"basis", trial.iteration == kNone ? Json() : Json(trial.basisKey())},
            {"iteration", whole(trial.iteration)},
            {"checkpoint", whole(trial.checkpoint)},
            {"train", scoreJson(trial.train)},
            {"validation", scoreJson(trial.validation)},
            {"tested_checkpoint", whole(folder.testedCheckpoint)},
            {"tested_benchmarks", trial.testedBenchmarks},
            {metrics::kInstructionReduction, scoreJson(trial.instructionReduction)},
            {metrics::kSizeReduction, scoreJson(trial.sizeReduction)}};
}

Json precisionJson(const BenchmarkLog& log, const Rows& rows) {
    const PrecisionSummary summary = PrecisionSummary::of(log, rows);
    Json providers = Json::object();
    Json passes;
    for (const auto& [provider, total] : summary.byProvider) {
        Json& own = providers[provider.toStdString()] = {{"cases", total.cases}};
        for (const auto& [field, value] : total.summaryFields()) {
            own[field.toStdString()] = jsonWhole(value);
        }
        if (isKnown(total.statesFailing)) {
            passes = total.statesFailing <= 0 && passes != false;
        }
    }
    return {{"component", jsonText(log.precision.component)},
            {"status", jsonText(log.precision.status)},
            {"finished", !log.precision.status.isEmpty()},
            {"bound", log.precision.bound()},
            {"stricter_check_passes", passes},
            {"summary", providers},
            {"disagreements", jsonTexts(summary.disagreements)}};
}

} // namespace

Json benchmarkSummaryJson(const BenchmarkLog& log, const Rows& rows, const BenchmarkOptions& options,
                          const HistoryGrid* grid) {
    Json json{{"format", jsonText(log.formatKey)}, {"hardware", jsonTexts(log.distinct(&Case::device))}};
    const Rows counted = countedResults(log, rows, options);
    json["measurements"] = counted.size();
    json["metrics"] = Json::object();
    for (const MetricSummary& each : summariseMetrics(log, counted)) {
        json["metrics"][each.metric.name.toStdString()] = {{"unit", jsonText(each.metric.unit)},
                                                           {"better", betterJson(each.metric.better)},
                                                           {"count", each.count},
                                                           {"min", each.least},
                                                           {"max", each.most},
                                                           {"mean", each.mean},
                                                           {"geomean", each.geomean.value},
                                                           {"left_out", each.geomean.leftOut}};
    }
    switch (log.kind) {
    case BenchmarkLog::Kind::Curves:
        json["gains"] = listOf(gainsOf(panelsOf(log, rows), options.over), gainJson);
        break;
    case BenchmarkLog::Kind::History: addHistory(*grid, json); break;
    case BenchmarkLog::Kind::Results:
    case BenchmarkLog::Kind::Autotuning:
        addStandings(standingsOf(log, rows, options), options.total, json);
        break;
    case BenchmarkLog::Kind::Training: json["trials"] = listOf(summariseTrials(log, rows), trialJson); break;
    case BenchmarkLog::Kind::Precision: json["precision"] = precisionJson(log, rows); break;
    }
    json["failures"] = listOf(log.failures, [&](const FailedJob& each) {
        return Json{{"snapshot", jsonText(log.snapshots[each.snapshot].name)},
                    {"name", jsonText(each.name)},
                    {"kind", jsonText(each.kind)},
                    {"message", jsonText(each.message)}};
    });
    json["warnings"] = listOf(log.warnings, warningJson);
    return json;
}

} // namespace ks
