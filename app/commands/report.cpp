#include "models/runs/pages/report.h"

#include "app/commands/benchmarks/printing.h"
#include "app/commands/console.h"
#include "app/commands/json_output.h"
#include "app/commands/opening.h"
#include "app/commands/pairing.h"
#include "app/commands/selection.h"
#include "app/commands/subcommands.h"
#include "models/core/format.h"
#include "models/core/translate.h"
#include "models/logs/output_file.h"

namespace ks {
namespace {

struct PageOptions {
    SideOptions sides;
    QString output;
    QString title;
    int mostMegabytes = ReportOptions::kUsualMegabytes;
};

Report reportOf(const std::vector<Log>& logs, const CommonOptions& common, const PageOptions& own) {
    const bool compares = common.paths.size() == 2;
    const auto comparison = compares ? comparisonOf(logs, common, own.sides, false) : nullptr;
    const ScoredRun run =
        compares ? ScoredRun()
                 : applyScoring(Selection::of(logs.front(), common, {.findings = true, .numbers = true}),
                                common.scoring);
    ProgressLine progress(Text::tr("Writing…"));
    const ReportOptions options{.title = own.title,
                                .mostMegabytes = own.mostMegabytes,
                                .onProgress = [&](double share) { progress.show(share); }};
    return compares ? comparisonReport(comparison, options) : runReport(run, options);
}

std::string reportCommand(const CommonOptions& common, const PageOptions& own) {
    if (common.paths.size() == 1 && own.sides != SideOptions()) {
        throw WrongCall(Text::tr("The options for A and B need two paths."));
    }
    QStringList inputs = common.paths;
    inputs << common.load.mappingPath << common.load.baselinePath << own.sides.baselines[kLeft]
           << own.sides.baselines[kRight];
    inputs.removeAll(QString());
    // A mistake in the name should not have to wait for the load.
    checkOutput(own.output, inputs);
    const std::vector<Log> logs = openLogs(common, own.sides);
    const bool isBenchmark = std::holds_alternative<BenchmarkFiles>(logs.front());
    const Report report =
        isBenchmark ? Report{benchmarkPage(logs, common, own.sides, own.title)} : reportOf(logs, common, own);
    writeOutput(own.output, report.html, inputs);
    if (common.json) {
        return dump({{"path", jsonText(own.output)},
                     {"bytes", report.html.size()},
                     {"episodes", report.episodes},
                     {"episodes_shown", report.episodesShown}});
    }
    if (isBenchmark) {
        return (Text::tr("Wrote %1.").arg(own.output) + u'\n').toStdString();
    }
    return (ks::Text::tr("Wrote %1, with %2 of %Ln episode(s).", nullptr, report.episodes)
                .arg(own.output, formatCount(report.episodesShown)) +
            u'\n')
        .toStdString();
}

} // namespace

void addReportCommand(CommandLine& line) {
    auto [app, own] = line.add("report", reportCommand,
                               Text::tr("Write one HTML page on a log, or on two compared"), {1, 2});
    addSideOptions(app, own.sides);
    addBenchmarkOptions(app, line.common.benchmark);
    addPairingOptions(app, line.common.benchmark);
    addText(app, "-o,--output", own.output, "FILE", Text::tr("Where to write"))->required();
    addText(app, "--title", own.title, "TEXT", Text::tr("The heading of the page"));
    addNumber(app, "--max-mb", own.mostMegabytes, 1,
              Text::tr("The most megabytes of episodes; by default %1").arg(ReportOptions::kUsualMegabytes));
}

} // namespace ks
