#include "models/runs/analysis/summary.h"

#include "app/commands/benchmarks/printing.h"
#include "app/commands/dashboard_text.h"
#include "app/commands/opening.h"
#include "app/commands/selection.h"
#include "app/commands/subcommands.h"
#include "app/commands/summary_json.h"
#include "models/core/format.h"
#include "models/core/markup.h"
#include "models/core/translate.h"
#include "models/runs/analysis/caveats.h"
#include "models/runs/analysis/figures.h"
#include "models/runs/analysis/operators.h"
#include "models/runs/analysis/run_caveats.h"
#include "models/runs/pages/audit_parts.h"
#include "models/runs/tables/level_table.h"
#include "models/table/text_table.h"

#include <bit>

namespace ks {
namespace {

QString factsText(const ScoredRun& scored, const Summary& summary) {
    const RunInfo& info = scored.run->info;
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
    add(Text::tr("Counted by"),
        (QStringList{scored.scoring.title(), numbersTitle(scored)} + ruleEffects(scored)).join("; "));
    add(Text::tr("Audit"), scored.audit.isEmpty() ? QString() : auditEffect(scored.audit));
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

TextTable scoresTable(const ScoredRun& scored, const Summary& summary) {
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
    if (const auto average = scored.scoring.rule == Rule::Kevin ? standingOf(scored).average : std::nullopt) {
        const QString name = "avg@" + QString::number(summary.mostSamples());
        add(Text::tr("%1 speedup").arg(name), formatSpeedup(average->speedup));
        add(name + " fast_0", formatShare(average->fast.at(0)));
        add(name + " fast_1", formatShare(average->fast.at(1)));
    }
    if (summary.rooflineCount > 0) {
        add(Text::tr("Median roofline"), formatShare(summary.medianRooflineShare));
    }
    add(Text::tr("Turns logged as suspicious"), formatCount(summary.suspiciousTurns));
    return table;
}

QString scoresText(const ScoredRun& scored, const Summary& summary) {
    TextTable table = scoresTable(scored, summary);
    if (scored.other) {
        const TextTable other = scoresTable(*scored.other, summarise(*scored.other));
        table.headings = {{}, {Text::tr("Audited"), true}, {Text::tr("Claimed"), true}};
        if (!scored.isAudited()) {
            std::swap(table.headings[1], table.headings[2]);
        }
        for (QStringList& row : table.rows) {
            const auto twin = std::ranges::find(other.rows, row.first(),
                                                [](const QStringList& each) { return each.first(); });
            row << (twin != other.rows.end() ? twin->last() : Text::tr("unknown"));
        }
    }
    return table.toAligned();
}

std::string summaryCommand(const CommonOptions& common) {
    const Log log = openLogs(common).front();
    if (const auto* benchmark = std::get_if<BenchmarkFiles>(&log)) {
        return benchmarkSummary(readBenchmark(*benchmark), common);
    }
    const ScoredRun scored = applyScoring(Selection::of(log, common, {.numbers = true}), common.scoring);
    if (common.json) {
        return dump(summaryJson(scored));
    }
    const Summary summary = summarise(scored);
    QStringList parts{factsText(scored, summary), countsText(summary), scoresText(scored, summary)};
    for (const Caveat& caveat : caveatsOf(scored)) {
        parts << withoutControls(caveat.topic + u' ' + caveat.text) + u'\n';
    }
    if (const TablePointer operators = operatorTable(groupByOperator(scored.episodes));
        operators->rowCount > 0) {
        parts << tableText({.title = Text::tr("By operator"), .table = operators},
                           allRows(operators->rowCount));
    }
    return parts.join(u'\n').toStdString();
}

} // namespace

void addSummaryCommand(CommandLine& line) {
    addBenchmarkOptions(line.add("summary", summaryCommand, Text::tr("Print the headline numbers of a log")),
                        line.common.benchmark);
}

} // namespace ks
