#include "models/runs/pages/report.h"

#include "app/commands/benchmarks/benchmark_commands.h"
#include "app/commands/console.h"
#include "app/commands/json_output.h"
#include "app/commands/pairing.h"
#include "app/commands/selection.h"
#include "models/core/format.h"
#include "models/core/translate.h"
#include "models/logs/output_file.h"

namespace ks {
namespace {

Report reportOf(const Call& call) {
    const bool compares = call.paths.size() == 2;
    const auto comparison = compares ? comparisonOf(call) : nullptr;
    const ScoredRun run =
        compares ? ScoredRun()
                 : applyScoring(Selection::of(call, {.study = true, .numbers = true}), call.scoring);
    ProgressLine progress(Text::tr("Writing…"));
    const ReportOptions options{.title = call.title,
                                .mostMegabytes = call.mostMegabytes == kNone ? ReportOptions::kUsualMegabytes
                                                                             : call.mostMegabytes,
                                .onProgress = [&](double share) { progress.show(share); }};
    return compares ? comparisonReport(comparison, options) : runReport(run, options);
}

} // namespace

std::string reportCommand(const Call& call) {
    if (call.paths.size() == 1 && call.hasOptionsForSides()) {
        throw WrongCall(Text::tr("The options for A and B need two paths."));
    }
    QStringList inputs = call.paths;
    inputs << call.load.mappingPath << call.load.baselinePath << call.sideBaselines[kLeft]
           << call.sideBaselines[kRight];
    inputs.removeAll(QString());
    // A mistake in the name should not have to wait for the load.
    checkOutput(call.output, inputs);
    const bool isBenchmark = isAboutBenchmarks(call);
    const Report report = isBenchmark ? Report{benchmarkPage(call)} : reportOf(call);
    writeOutput(call.output, report.html, inputs);
    if (call.json) {
        return dump({{"path", jsonText(call.output)},
                     {"bytes", report.html.size()},
                     {"episodes", report.episodes},
                     {"episodes_shown", report.episodesShown}});
    }
    if (isBenchmark) {
        return (Text::tr("Wrote %1.").arg(call.output) + u'\n').toStdString();
    }
    return (ks::Text::tr("Wrote %1, with %2 of %Ln episode(s).", nullptr, report.episodes)
                .arg(call.output, formatCount(report.episodesShown)) +
            u'\n')
        .toStdString();
}

} // namespace ks
