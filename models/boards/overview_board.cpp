#include "models/boards/overview_board.h"

#include "models/analysis/caveats.h"
#include "models/analysis/operators.h"
#include "models/analysis/run_caveats.h"
#include "models/base/format.h"
#include "models/base/translate.h"
#include "models/boards/audit_parts.h"
#include "models/boards/overview_charts.h"
#include "models/boards/overview_tiles.h"

namespace ks {

QString whyNoSpeedups(const Summary& summary) {
    if (summary.speedup.count > 0) {
        return {};
    }
    if (summary.lacksReferenceTimes) {
        return Text::tr("There are no speedups to show: these kernels were timed, but PyTorch was not. A "
                        "baseline file supplies its times.");
    }
    return summary.funnel.correct > 0
               ? Text::tr("There are no speedups to show: no correct kernel here was timed.")
               : Text::tr("There are no speedups to show: no kernel here is correct.");
}

Board overviewBoard(const Counted& counted, const std::stop_token& stop) {
    Board board{.provenance = provenanceOf({&counted, 1})};
    if (counted.episodes.empty()) {
        board.gap = Text::tr("No episode matches the filter.");
        return board;
    }
    const Overview overview = makeOverview(counted, stop);
    board.tiles = overviewFigures(overview);
    if (counted.other) {
        addOtherValues(board.tiles, overviewFigures({summarise(*counted.other)}),
                       counted.other->run->numbers);
    }
    if (!counted.audit.isEmpty()) {
        board.verdicts = {
            numbersShown(counted.run->numbers, Text::tr("The audit %1.").arg(auditEffect(counted.audit)))};
    }
    if (overview.inDoubt > 0) {
        board.verdicts.push_back(
            {.finding = Text::tr("Wins in doubt:"),
             .evidence = Text::tr("%1 of %Ln correct episode(s), most often as \"%2\" on the Review page.",
                                  nullptr, overview.summary.funnel.correct)
                             .arg(formatCount(overview.inDoubt), overview.commonestDoubt),
             .isAlarm = 2 * overview.inDoubt > overview.summary.funnel.correct});
    }
    for (const auto& [topic, text] : caveatsOf(counted)) {
        board.verdicts.push_back({.finding = topic, .evidence = text, .isAlarm = true});
        board.provenance.warnings << text;
    }
    if (const QString failures = setupFailures(counted); !failures.isEmpty()) {
        board.verdicts.push_back({.finding = Text::tr("The set-up:"), .evidence = failures, .isAlarm = true});
    }
    const std::vector<Warning>& warnings = counted.run->warnings;
    if (const auto first = std::ranges::find_if(warnings, &Warning::line); first != warnings.end()) {
        const auto count = static_cast<int>(std::ranges::count_if(warnings, &Warning::line));
        board.verdicts.push_back(
            {.finding = Text::tr("%Ln warning(s) about the log's lines.", nullptr, count),
             .evidence = first->withLine()});
    }
    board.gap = whyNoSpeedups(overview.summary);
    board.charts = {
        {"funnelChart", Text::tr("Funnel"), Text::tr("Episodes that got at least this far"),
         funnelChart(overview)},
        {"stagesChart", Text::tr("Where episodes stopped"),
         counted.scoring.lastTurn ? Text::tr("By their last turn") : Text::tr("By their furthest turn"),
         stagesChart(overview)}};
    if (overview.summary.speedup.count > 0) {
        board.charts.push_back({"speedupChart", Text::tr("Speedup over PyTorch"),
                                counted.scoring.lastTurn
                                    ? Text::tr("Each timed last turn, on a log axis")
                                    : Text::tr("Each timed episode's best, on a log axis"),
                                speedupChart(overview)});
        board.charts.push_back({"bucketsChart", Text::tr("Speedup buckets"),
                                Text::tr("An edge counts upwards, except 1×"), bucketsChart(overview)});
    }
    if (overview.summary.mostTurns > 1) {
        board.charts.push_back({"outcomesChart", Text::tr("Outcome by turn"),
                                Text::tr("Submissions made in each turn"), outcomesChart(overview)});
        board.charts.push_back({"correctSoFarChart", Text::tr("Correct so far"),
                                Text::tr("Share of all episodes, after each turn"),
                                correctSoFarChart(overview)});
    }
    board.tables = {{"operatorTable", Text::tr("By operator"),
                     Text::tr("Episodes whose task uses each of PyTorch's operators"),
                     operatorTable(groupByOperator(counted.episodes))},
                    {"rooflineTable", Text::tr("Roofline"),
                     Text::tr("How near PyTorch and the best kernel come to the hardware's floor"),
                     overview.roofline},
                    {"timeSpentTable", Text::tr("Time spent"), Text::tr("For one turn"), overview.timeSpent}};
    std::erase_if(board.tables, [](const Board::TitledTable& each) { return each.table->rowCount == 0; });
    return board;
}

} // namespace ks
