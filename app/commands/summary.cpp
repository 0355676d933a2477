#include "models/analysis/summary.h"

#include "app/commands/benchmarks/benchmark_commands.h"
#include "app/commands/benchmarks/selection.h"
#include "app/commands/json_output.h"
#include "app/commands/selection.h"
#include "models/analysis/benchmarks/pooling.h"
#include "models/analysis/caveats.h"
#include "models/analysis/figures.h"
#include "models/analysis/level_table.h"
#include "models/analysis/operators.h"
#include "models/analysis/time_spent.h"
#include "models/analysis/training.h"
#include "models/analysis/turn_progress.h"
#include "models/base/format.h"
#include "models/base/translate.h"
#include "models/boards/audit_parts.h"
#include "models/export/text_table.h"

#include <bit>
#include <future>

namespace ks {
namespace {

Json stagesJson(const StageCounts& counts) {
    Json stages;
    for (const Stage stage : kStages) {
        stages[stageKey(stage)] = counts[stage];
    }
    return stages;
}

Json byTurnJson(Episodes episodes) {
    Json turns = Json::array();
    for (const TurnProgress& turn : progressByTurn(episodes)) {
        turns.push_back({{"turn", turns.size() + 1},
                         {"submissions", turn.stages.total()},
                         {"stages", stagesJson(turn.stages)},
                         {"correct_so_far", shareOf(turn.correctSoFar, episodes.size())},
                         {"best_so_far_geomean", turn.bestSoFar},
                         {"median_generation_s", turn.medianGenerationS}});
    }
    return turns;
}

Json fastJson(const std::array<double, kFastThresholds.size()>& shares) {
    Json json;
    for (std::size_t index = 0; index < kFastThresholds.size(); ++index) {
        json[QString::number(kFastThresholds[index]).toStdString()] = shares[index];
    }
    return json;
}

Json bestAtKJson(const Counted& counted) {
    Json json = Json::object();
    for (const auto& [k, speedup] : bestAtK(counted)) {
        json[std::to_string(k)] = speedup;
    }
    return json;
}

Json averageJson(const Counted& counted, int k) {
    const auto average = counted.scoring.rule == Rule::Kevin ? standingOf(counted).average : std::nullopt;
    if (!average) {
        return {};
    }
    std::array<double, kFastThresholds.size()> shares{};
    std::ranges::transform(kFastThresholds, shares.begin(), [&](double p) { return average->fast.at(p); });
    return {{"k", k}, {"speedup", average->speedup}, {"fast_p", fastJson(shares)}};
}

Json byStepJson(Episodes episodes) {
    Json steps = Json::array();
    for (const StepFigures& own : figuresByStep(episodes)) {
        steps.push_back({{"step", own.step},
                         {"mode", jsonText(own.mode)},
                         {"episodes", own.episodes},
                         {"groups", own.groups},
                         {"reward", own.reward},
                         {"correct", own.correct},
                         {"fast_1", own.fast1},
                         {"reply_tokens", own.replyTokens},
                         {"cut_off", own.cutOff},
                         {"equal_rewards", own.equalRewards}});
    }
    return steps;
}

Json speedupJson(const Summary::Speedup& speedup) {
    const auto& [count, median, mean, geomean, max] = speedup;
    return {{"count", count}, {"median", median}, {"mean", mean}, {"geomean", geomean}, {"max", max}};
}

Json byOperatorJson(Episodes episodes) {
    Json operators = Json::array();
    for (const OperatorGroup& group : groupByOperator(episodes)) {
        operators.push_back({{"operator", jsonText(group.name)},
                             {"episodes", group.episodes},
                             {"correct", group.correct},
                             {"faster", jsonWhole(group.faster)},
                             {"speedup", speedupJson(group.speedup)}});
    }
    return operators;
}

/// All that an audit can change.
Json scoresJson(const Counted& counted, const Summary& summary) {
    auto bests = std::async(bestAtKJson, std::cref(counted));
    const auto& [submitted, checked, compiled, ran, correct, faster] = summary.funnel;
    Json json{{"correct_on_first_turn", summary.correctOnFirstTurn},
              {"funnel",
               {{"submitted", submitted},
                {"checked", checked},
                {"compiled", compiled},
                {"ran", ran},
                {"correct", correct},
                {"faster", jsonWhole(faster)}}},
              {"stages", stagesJson(summary.stages)},
              {"speedup", speedupJson(summary.speedup)},
              {"median_roofline", summary.medianRooflineShare}};
    json["speedup"]["buckets"] = summary.buckets;
    json["fast_p"] = fastJson(summary.fastP);
    // Appended directly, since an ordered object searches all of its keys for each new one.
    Json::object_t passAtK;
    for (const double share : summary.passAtK) {
        passAtK.emplace_back(std::to_string(passAtK.size() + 1), share);
    }
    json["pass_at_k"] = std::move(passAtK);
    json["pass_at_k_exact_up_to"] = summary.fewestSamples;
    json["best_at_k"] = bests.get();
    json["avg_at_k"] = averageJson(counted, summary.mostSamples());
    return json;
}

Json summaryJson(const Counted& counted) {
    auto times = std::async(timeSpent, Episodes(counted.episodes));
    const Summary summary = summarise(counted);
    const RunInfo& info = counted.run->info;
    Json json{{"format", jsonText(info.formatKey)},
              {"model", jsonText(info.model)},
              {"hardware", jsonTexts(info.hardware)},
              {"synthetic", info.synthetic},
              {"rule", ruleKey(counted.scoring.rule)},
              {"last_turn", counted.scoring.lastTurn},
              {"absent_problems", counted.absent},
              {"tasks_left_out", counted.leftOut},
              {"episodes", summary.episodes},
              {"tasks", summary.tasks},
              {"turns", summary.turns},
              {"out_of_memory", summary.outOfMemory},
              {"suspicious_turns", summary.suspiciousTurns}};
    json.update(scoresJson(counted, summary));
    json["audit"] = auditJson(counted.audit);
    json["audited"] =
        counted.audit.isEmpty() ? Json() : scoresJson(counted.afterAudit(), summarise(counted.afterAudit()));
    json["by_turn"] = byTurnJson(counted.episodes);
    json["by_step"] = byStepJson(counted.episodes);
    json["by_operator"] = byOperatorJson(counted.episodes);
    for (const TimeSpent& part : times.get()) {
        json["time_spent_s"][part.key] = {
            {"count", part.count}, {"p50", part.p50}, {"p95", part.p95}, {"max", part.max}};
    }
    json["warnings"] = Json::array();
    for (const Warning& warning : counted.run->warnings) {
        json["warnings"].push_back(warningJson(warning));
    }
    if (const QString pooled = pooledSolutions(*counted.run, counted.samples); !pooled.isEmpty()) {
        json["warnings"].push_back(warningJson({.message = pooled}));
    }
    return json;
}

QString factsText(const Counted& counted, const Summary& summary) {
    const RunInfo& info = counted.run->info;
    TextTable table{.headings = {{}, {}}};
    const auto add = [&](const QString& label, const QString& value) {
        if (!value.isEmpty()) {
            table.rows.push_back({label, value});
        }
    };
    add(Text::tr("Format"),
        info.synthetic ? Text::tr("%1 (synthetic numbers)").arg(info.formatTitle) : info.formatTitle);
    add(Text::tr("Model"), info.model);
    add(Text::tr("Hardware"), info.hardware.join(", "));
    add(Text::tr("Baseline"),
        orElse(info.baselineNote, summary.lacksReferenceTimes
                                      ? Text::tr("none, so there are no speedups; add --baseline FILE")
                                      : QString()));
    add(Text::tr("Counted by"), (QStringList{counted.scoring.title()} + ruleEffects(counted)).join("; "));
    add(Text::tr("Audit"), counted.audit.isEmpty() ? QString() : auditEffect(counted.audit));
    add(Text::tr("Episodes"), formatCount(summary.episodes));
    add(Text::tr("Tasks"), formatCount(summary.tasks));
    add(Text::tr("Turns"), formatCount(summary.turns));
    return table.toAligned();
}

QString countsText(const Summary& summary) {
    TextTable table{
        .headings = {{Text::tr("Funnel")}, {Text::tr("Episodes"), true}, {Text::tr("Share"), true}}};
    const auto add = [&](const QString& label, double count) {
        table.rows.push_back({"  " + label, orElse(formatCount(count), Text::tr("unknown")),
                              formatShare(shareOf(count, summary.episodes))});
    };
    add(Text::tr("submitted"), summary.funnel.submitted);
    add(Text::tr("checked"), summary.funnel.checked);
    add(Text::tr("compiled"), summary.funnel.compiled);
    add(Text::tr("ran"), summary.funnel.ran);
    add(Text::tr("correct"), summary.funnel.correct);
    add(Text::tr("faster"), summary.funnel.faster);
    table.rows.insert(table.rows.end(), {{}, {Text::tr("Furthest stage")}});
    for (const Stage stage : kStages) {
        if (summary.stages[stage] > 0) {
            add(stageTitle(stage), summary.stages[stage]);
        }
        if (stage == Stage::RuntimeError && summary.outOfMemory > 0) {
            add(Text::tr("  of which out of memory"), summary.outOfMemory);
        }
    }
    return table.toAligned();
}

TextTable scoresTable(const Counted& counted, const Summary& summary) {
    TextTable table{.headings = {{}, {.isNumber = true}}};
    const auto add = [&](const QString& label, const QString& value) {
        table.rows.push_back({label, orElse(value, Text::tr("unknown"))});
    };
    add(Text::tr("Correct on turn 1"), formatShare(shareOf(summary.correctOnFirstTurn, summary.episodes)));
    add(Text::tr("Correct episodes"), formatCount(summary.funnel.correct));
    add(Text::tr("Timed episodes"), formatCount(summary.speedup.count));
    add(Text::tr("Median speedup"), formatSpeedup(summary.speedup.median));
    add(Text::tr("Mean speedup"), formatSpeedup(summary.speedup.mean));
    add(Text::tr("Geomean speedup"), formatSpeedup(summary.speedup.geomean));
    for (std::size_t index = 0; index < kFastThresholds.size(); ++index) {
        add(fastName(kFastThresholds[index]), formatShare(summary.fastP[index]));
    }
    for (int k = 1; const double share : summary.passAtK) {
        if (std::has_single_bit(static_cast<unsigned>(k)) || k == summary.mostSamples()) {
            add("pass@" + QString::number(k), (summary.passIsLowerBound(k) ? "≥ " : "") + formatShare(share));
        }
        ++k;
    }
    if (const auto average =
            counted.scoring.rule == Rule::Kevin ? standingOf(counted).average : std::nullopt) {
        const QString name = "avg@" + QString::number(summary.mostSamples());
        add(Text::tr("%1 speedup").arg(name), formatSpeedup(average->speedup));
        add(name + " fast_0", formatShare(average->fast.at(0)));
        add(name + " fast_1", formatShare(average->fast.at(1)));
    }
    if (summary.rooflineCount > 0) {
        add(Text::tr("Median roofline"), formatShare(summary.medianRooflineShare));
    }
    add(Text::tr("Suspicious turns"), formatCount(summary.suspiciousTurns));
    return table;
}

QString scoresText(const Counted& counted, const Summary& summary) {
    TextTable table = scoresTable(counted, summary);
    if (!counted.audit.isEmpty()) {
        const TextTable audited = scoresTable(counted.afterAudit(), summarise(counted.afterAudit()));
        table.headings = {{}, {Text::tr("Claimed"), true}, {Text::tr("Audited"), true}};
        for (QStringList& row : table.rows) {
            const auto twin = std::ranges::find(audited.rows, row.first(),
                                                [](const QStringList& each) { return each.first(); });
            row << (twin != audited.rows.end() ? twin->last() : Text::tr("unknown"));
        }
    }
    return table.toAligned();
}

} // namespace

std::string summaryCommand(const Call& call) {
    if (isAboutBenchmarks(call)) {
        return benchmarkSummary(call);
    }
    const Counted counted = applyScoring(Selection::of(call, {.audit = true}), call.scoring);
    if (call.json) {
        return dump(summaryJson(counted));
    }
    const Summary summary = summarise(counted);
    QStringList parts{factsText(counted, summary), countsText(summary), scoresText(counted, summary)};
    if (const TablePointer operators = operatorTable(groupByOperator(counted.episodes));
        operators->rowCount > 0) {
        parts << tableText({.title = Text::tr("By operator"), .table = operators},
                           allRows(operators->rowCount));
    }
    return parts.join(u'\n').toStdString();
}

} // namespace ks
