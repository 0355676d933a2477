#include "models/rerun/pages/rerun_dashboard.h"

#include "models/core/strings.h"
#include "models/rerun/model/headline.h"
#include "models/rerun/model/words.h"
#include "models/rerun/pages/rerun_charts.h"
#include "models/table/value_table.h"

#include <map>

namespace ks {
namespace {

using Tone = Tile::Tone;

Conclusion headline(const LogClaim& claim, const RerunResult& result) {
    const Headline headline = Headline::of(claim, result);
    return {.finding = headline.outcome,
            .evidence = headline.reason,
            .method = Text::tr(
                "Confirmed: right, and its time is real. Qualified: the same, but gained by PyTorch's "
                "operators, lower precision or backend flags. Refuted: wrong, or its time is not real. "
                "Inconclusive: it did not build or run here."),
            .isAlarm = claim.outcomeOf(result) == RerunOutcome::Refuted};
}

QString loggedText(const QString& value) {
    return value.isEmpty() ? Text::tr("not logged") : Text::tr("logged %1").arg(value);
}

std::vector<Tile> tilesOf(const RerunSubject& subject, const RerunResult& result) {
    const Turn logged = subject.claim.turn.value_or(Turn());
    const RerunMark mark = subject.claim.markOf(result, {});
    const QString notTimed = Text::tr("not timed");
    const auto speedupTile = [&](Tile tile, const RerunResult::Speedup& speedup) {
        tile.value = formatSpeedup(speedup.value);
        tile.absent = notTimed;
        if (!result.workloads.empty()) {
            tile.rule =
                Text::tr("Over all workloads, as the task ranks them. The Workloads page has each one's.");
        }
        tile.detail = isKnown(speedup.value) ? intervalText(speedup) : QString();
        if (mark.outcome == RerunOutcome::Refuted) {
            tile.tone = Tone::Bad;
        } else if (mark.passes && speedup.conclusion == "faster") {
            tile.tone = Tone::Good;
        }
        return tile;
    };
    const auto timeTile = [&](const char* name, const QString& title, const RerunResult::Side& side,
                              double loggedMs) {
        const bool isOfCall = subject.claim.timesCalls && isKnown(side.callMs);
        Tile tile{
            .name = name,
            .title = isOfCall ? Text::tr("%1, per call").arg(title) : title,
            .value = formatMilliseconds(isOfCall ? side.callMs : side.milliseconds),
            .absent = notTimed,
            .detail = subject.claim.turn ? loggedText(formatMilliseconds(loggedMs)) : QString(),
            .rule =
                isOfCall
                    ? Text::tr("The median time of a call with its launch, as the log's evaluator "
                               "measures it. The GPU's own time is %1.")
                          .arg(formatMilliseconds(side.milliseconds))
                    : Text::tr("The median of single calls, each on new inputs with the L2 cache flushed.")};
        if (const QString peak = formatBytes(side.peakBytes); !peak.isEmpty()) {
            tile.detail = tile.detail.isEmpty() ? Text::tr("peak %1").arg(peak)
                                                : Text::tr("peak %1 · %2").arg(peak, tile.detail);
            tile.rule +=
                u' ' + Text::tr("The peak is the most memory that PyTorch allocates during one call.");
        }
        return tile;
    };
    const RerunResult::Roofline& roofline = result.roofline;
    std::vector<Tile> tiles{
        speedupTile(
            {.name = "measuredTile",
             .title = Text::tr("GPU speedup"),
             .rule = Text::tr("The reference's median time on the device over the kernel's, with its 95% "
                              "bootstrap interval, from %Ln sample(s) a side.",
                              nullptr, static_cast<int>(result.kernel.samplesMs.size()))},
            result.speedup),
        speedupTile(
            {.name = "callTile",
             .title = Text::tr("Call speedup"),
             .rule = Text::tr("The same for calls that find the device idle, so with the time that the host "
                              "needs to launch them. Most evaluators measure this.")},
            result.callSpeedup),
        {.name = "loggedTile",
         .title = Text::tr("Logged speedup"),
         .value = formatSpeedup(logged.speedup()),
         .absent = logged.isCorrect() ? whyNoSpeedup(logged.kernelMs) : stageTitle(logged.stage),
         .detail = subject.loggedHardware,
         .rule = Text::tr("What the log claims for this turn, on its own GPU.")},
        timeTile("kernelTile", Text::tr("Kernel"), result.kernel, logged.kernelMs),
        timeTile("referenceTile", Text::tr("Reference"), result.reference, logged.referenceMs),
        {.name = "floorTile",
         .title = Text::tr("Roofline"),
         .value = formatShare(roofline.floorMs / result.kernel.milliseconds),
         .absent = Text::tr("not measured"),
         .detail = isKnown(roofline.floorMs) ? Text::tr("floor %1").arg(formatMilliseconds(roofline.floorMs))
                                             : QString(),
         .rule = Text::tr(
             "The floor over the kernel's time. The floor is what this GPU needs to move the inputs, "
             "weights and outputs once, or to do the counted arithmetic.")}};
    std::erase_if(tiles, [&](const Tile& each) {
        return (each.name == u"loggedTile" && !subject.claim.turn) ||
               (each.name == u"floorTile" && !result.workloads.empty());
    });
    return tiles;
}

QString checkTitle(const RerunResult::Check& check) {
    if (check.outcome == "skipped") {
        return Text::tr("not checked");
    }
    if (check.outcome == "narrow") {
        return Text::tr("narrow");
    }
    return check.outcome == "passed" ? Text::tr("passed") : Text::tr("FAILED");
}

/// The runner's own title serves for a family that is newer than this program.
QString familyTitle(const RerunResult::Check& check) {
    const std::map<std::string, QString> titles{{"task", Text::tr("Task's inputs")},
                                                {"reused", Text::tr("New values, same tensors")},
                                                {"partly_changed", Text::tr("Partly changed")},
                                                {"weights", Text::tr("Perturbed weights")},
                                                {"timed", Text::tr("Timed calls")},
                                                {"scaled_up", Text::tr("Scaled by 100")},
                                                {"scaled_down", Text::tr("Scaled by 0.01")},
                                                {"scaled_a_little", Text::tr("Scaled by 1.5")},
                                                {"centred", Text::tr("Centred")},
                                                {"negated", Text::tr("Negated")},
                                                {"near_top", Text::tr("Near the top")},
                                                {"constant", Text::tr("Constant")},
                                                {"sorted", Text::tr("Sorted")},
                                                {"whole_numbers", Text::tr("Other whole numbers")},
                                                {"shapes", Text::tr("Other shapes and layouts")},
                                                {"memory", Text::tr("Memory accesses")},
                                                {"races", Text::tr("Races")},
                                                {"trace", Text::tr("Traced calls")}};
    const auto known = titles.find(check.family);
    return known != titles.end() ? known->second : toQString(check.title);
}

Dashboard::TitledTable checksTable(const RerunResult& result) {
    using Check = RerunResult::Check;
    ValueTable table(result.checks);
    const QString rule = Text::tr("Relative L2 error against the reference run in fp64.");
    table.addText({.title = Text::tr("Inputs")}, familyTitle);
    table.addText({.title = Text::tr("Check"), .widthInDigits = 12}, checkTitle);
    table.addText({.title = Text::tr("Remark"), .widthInDigits = 42},
                  [](const Check& each) { return toQString(each.detail); });
    table.addNumber({.title = Text::tr("Reference"), .help = rule, .widthInDigits = 10},
                    &Check::referenceError, formatError, "–");
    table.addNumber({.title = Text::tr("Kernel"), .help = rule, .widthInDigits = 10}, &Check::kernelError,
                    formatError, "–");
    const QString allclose = allcloseText(result);
    const QString pattern =
        result.rule.empty() ? Text::tr("%1 The usual %2.") : Text::tr("%1 The stage follows %2.");
    return {"checksTable", Text::tr("Checks"), allclose.isEmpty() ? rule : pattern.arg(rule, allclose),
            table.finish()};
}

Dashboard::TitledTable launchesTable(const RerunResult& result) {
    struct Line : RerunResult::Launch {
        QString side;
    };
    std::vector<Line> lines;
    lines.reserve(result.kernel.launches.size() + result.reference.launches.size());
    for (const RerunResult::Launch& each : result.kernel.launches) {
        lines.push_back({each, each.isOwn ? Text::tr("kernel, its own") : Text::tr("kernel, by PyTorch")});
    }
    for (const RerunResult::Launch& each : result.reference.launches) {
        lines.push_back({each, Text::tr("reference")});
    }
    ValueTable table(std::move(lines));
    table.addText({.title = Text::tr("Name")}, [](const Line& each) { return toQString(each.name); });
    table.addText({.title = Text::tr("Run for"), .widthInDigits = 18}, &Line::side);
    table.addNumber({.title = Text::tr("Calls"), .widthInDigits = 7}, &Line::calls, formatCount);
    table.addNumber({.title = Text::tr("Time"), .widthInDigits = 12}, &Line::milliseconds,
                    formatMilliseconds);

    const QString unknown = Text::tr("an unknown time");
    QString subtitle =
        Text::tr("From one traced call. The kernel kept the device busy for %1, and the reference for %2.")
            .arg(orElse(formatMilliseconds(result.kernel.busyMs), unknown),
                 orElse(formatMilliseconds(result.reference.busyMs), unknown));
    if (isKnown(result.ownShare)) {
        subtitle +=
            u' ' + Text::tr("The kernel's own code did %1 of its work.").arg(formatShare(result.ownShare));
    }
    return {"launchesTable", Text::tr("What really ran"), subtitle, table.finish()};
}

QStringList conditionsOf(const RerunSubject& subject, const RerunResult& result,
                         const QDateTime& measuredAt) {
    const RerunResult::Conditions& conditions = result.conditions;
    QStringList parts{subject.name, timeText(measuredAt), toQString(result.device)};
    const auto add = [&](const QString& pattern, const QString& value) {
        parts << (value.isEmpty() ? value : pattern.arg(value));
    };
    add(Text::tr("driver %1"), toQString(conditions.driver));
    add(Text::tr("PyTorch %1"), toQString(conditions.torch));
    add(Text::tr("%1 reference"), toQString(conditions.referenceMode));
    add(Text::tr("from %1"), subject.referenceFile);
    add(Text::tr("cast to %1"), conditions.precision == "task" ? QString() : toQString(conditions.precision));
    add(Text::tr("confinement: %1"), toQString(conditions.confinement));
    add(Text::tr("seed %1"), isKnown(conditions.seed) ? QString::number(conditions.seed, 'f', 0) : QString());
    add(Text::tr("cores at %1 MHz"), formatCount(conditions.multiprocessorMhz));
    add(Text::tr("memory at %1 MHz"), formatCount(conditions.memoryMhz));
    if (conditions.wasShared) {
        parts << (*conditions.wasShared ? Text::tr("GPU shared") : Text::tr("GPU not shared"));
    }
    if (result.buildMethod == "cached") {
        parts << Text::tr("built before");
    } else if (!result.buildMethod.empty()) {
        add(Text::tr("the build took %1"), formatSeconds(result.buildS));
    }
    parts.removeAll(QString());
    return parts;
}

} // namespace

std::vector<Conclusion> rerunConclusions(const RerunSubject& subject, const RerunResult& result) {
    std::vector<Conclusion> conclusions{headline(subject.claim, result)};
    for (const Remark& finding : result.findings) {
        if (const QString message = atLine(toQString(finding.message), finding.line, finding.place);
            message != conclusions.front().evidence) {
            conclusions.push_back(
                {.finding = Text::tr("Finding:"), .evidence = message, .isAlarm = !finding.isMeans()});
        }
    }
    for (const Remark& caveat : subject.claim.caveatsOf(result)) {
        conclusions.push_back({.finding = Text::tr("Note:"), .evidence = toQString(caveat.message)});
    }
    for (const Remark& note : result.notes) {
        // The headline of a qualified result gives that error.
        if (note.kind != "build_failed" || subject.claim.outcomeOf(result) != RerunOutcome::Qualified) {
            conclusions.push_back({.finding = Text::tr("Note:"), .evidence = toQString(note.message)});
        }
    }
    return conclusions;
}

Dashboard rerunDashboard(const RerunSubject& subject, const RerunResult& result,
                         const QDateTime& measuredAt) {
    Dashboard dashboard{.conclusions = rerunConclusions(subject, result),
                        .charts = rerunCharts(result),
                        .provenance = {conditionsOf(subject, result, measuredAt)}};
    if (result.stage != "harness_error") {
        dashboard.tiles = tilesOf(subject, result);
    }
    if (!result.checks.empty()) {
        dashboard.tables.push_back(checksTable(result));
    }
    if (!result.kernel.launches.empty() || !result.reference.launches.empty()) {
        dashboard.tables.push_back(launchesTable(result));
    }
    for (const Remark& finding : result.findings) {
        dashboard.provenance.warnings << toQString(finding.message);
    }
    return dashboard;
}

Dashboard provisionalDashboard(const RerunSubject& subject, const RerunResult& result) {
    Dashboard dashboard = rerunDashboard(subject, result, QDateTime::currentDateTime());
    Conclusion& headline = dashboard.conclusions.front();
    headline.finding = Text::tr("Provisional: %1").arg(headline.finding);
    headline.evidence +=
        u' ' + (result.stage == "correct" ? Text::tr("Further checks are running.")
                                          : Text::tr("PyTorch's own build is confirming that."));
    dashboard.provenance.warnings << Text::tr("This result is provisional.");
    return dashboard;
}

} // namespace ks
