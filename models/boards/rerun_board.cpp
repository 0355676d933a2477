#include "models/boards/rerun_board.h"

#include "models/base/strings.h"
#include "models/boards/rerun_charts.h"
#include "models/rerun/words.h"
#include "models/table/value_table.h"

#include <map>

namespace ks {
namespace {

using Tone = Figure::Tone;

Verdict headline(const RerunSubject& subject, const RerunResult& result) {
    constexpr int kLongestMessage = 600;
    const Stage stage = stageOfKey(toQString(result.stage));
    const QString message = excerpt(toQString(result.message).section(u'\n', 0, 0), kLongestMessage);
    const QString where =
        result.line > 0 ? Text::tr("Line %1: %2").arg(QString::number(result.line), message) : message;
    const QString device = deviceTitle(result.device);
    Verdict verdict{.method =
                        Text::tr("A re-run refutes a logged win when it has a finding or gives wrong output. "
                                 "A failed build, a crash or a timeout refutes nothing."),
                    .isAlarm = result.disprovesKernel()};
    if (result.disprovesKernel() && subject.canBeRefuted()) {
        verdict.finding = Text::tr("Refuted on %1.").arg(device);
        verdict.evidence = stage == Stage::Correct
                               ? Text::tr("It passes the usual check, but is not to be believed.")
                               : Text::tr("The log calls it correct. %1").arg(where);
    } else if (stage != Stage::Correct) {
        verdict.finding = Text::tr("Stopped: %1.").arg(stageTitle(stage));
        verdict.evidence = where;
    } else if (result.disprovesKernel()) {
        verdict.finding = Text::tr("Not to be believed.");
        verdict.evidence = Text::tr("On %1 it passes the usual check, but has a finding.").arg(device);
    } else {
        verdict.finding = Text::tr("Correct on %1, with no finding.").arg(device);
        verdict.evidence = Text::tr("Against the reference: %1.").arg(speedText(result.speedup));
    }
    return verdict;
}

QString loggedText(const QString& value) {
    return value.isEmpty() ? Text::tr("not logged") : Text::tr("logged %1").arg(value);
}

std::vector<Figure> tilesOf(const RerunSubject& subject, const RerunResult& result) {
    const Turn logged = subject.logged.value_or(Turn());
    const QString notTimed = Text::tr("not timed");
    const QString timeRule =
        Text::tr("The median of single calls, each on new inputs with the L2 cache flushed.");
    const RerunResult::Speedup& speedup = result.speedup;
    Figure measured{
        .name = "measuredTile",
        .title = Text::tr("Measured speedup"),
        .value = formatSpeedup(speedup.value),
        .absent = notTimed,
        .detail =
            isKnown(speedup.value) ? intervalText(speedup) : stageTitle(stageOfKey(toQString(result.stage))),
        .rule = Text::tr("The reference's median time over the kernel's, with its 95% bootstrap interval, "
                         "from %Ln sample(s) a side.",
                         nullptr, static_cast<int>(result.kernel.samplesMs.size()))};
    if (result.disprovesKernel()) {
        measured.tone = Tone::Bad;
    } else if (speedup.verdict == "faster") {
        measured.tone = Tone::Good;
    }
    const RerunResult::Roofline& roofline = result.roofline;
    return {measured,
            {.name = "loggedTile",
             .title = Text::tr("Logged speedup"),
             .value = formatSpeedup(logged.speedup()),
             .absent = logged.isCorrect() ? whyNoSpeedup(logged.kernelMs) : stageTitle(logged.stage),
             .detail = subject.loggedHardware,
             .rule = Text::tr("What the log claims for this turn, on its own GPU.")},
            {.name = "kernelTile",
             .title = Text::tr("Kernel"),
             .value = formatMilliseconds(result.kernel.milliseconds),
             .absent = notTimed,
             .detail = loggedText(formatMilliseconds(logged.kernelMs)),
             .rule = timeRule},
            {.name = "referenceTile",
             .title = Text::tr("Reference"),
             .value = formatMilliseconds(result.reference.milliseconds),
             .absent = notTimed,
             .detail = loggedText(formatMilliseconds(logged.referenceMs)),
             .rule = timeRule},
            {.name = "floorTile",
             .title = Text::tr("Roofline"),
             .value = formatShare(roofline.floorMs / result.kernel.milliseconds),
             .absent = Text::tr("not measured"),
             .detail = isKnown(roofline.floorMs)
                           ? Text::tr("floor %1").arg(formatMilliseconds(roofline.floorMs))
                           : QString(),
             .rule = Text::tr(
                 "The floor over the kernel's time. The floor is what this GPU needs to move the inputs, "
                 "weights and outputs once, or to do the counted arithmetic.")}};
}

QString outcomeTitle(const RerunResult::Check& check) {
    if (check.outcome == "skipped") {
        return Text::tr("not checked");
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
                                                {"centred", Text::tr("Centred")},
                                                {"negated", Text::tr("Negated")}};
    const auto known = titles.find(check.family);
    return known != titles.end() ? known->second : toQString(check.title);
}

Board::TitledTable checksTable(const RerunResult& result) {
    using Check = RerunResult::Check;
    ValueTable table(result.checks);
    const QString rule = Text::tr("Relative L2 error against the reference run in fp64.");
    table.addText({.title = Text::tr("Inputs")}, familyTitle);
    table.addText({.title = Text::tr("Outcome"), .widthInDigits = 12}, outcomeTitle);
    table.addText({.title = Text::tr("Remark"), .widthInDigits = 42},
                  [](const Check& each) { return toQString(each.detail); });
    table.addNumber({.title = Text::tr("Reference"), .help = rule, .widthInDigits = 10},
                    &Check::referenceError, formatError, "–");
    table.addNumber({.title = Text::tr("Kernel"), .help = rule, .widthInDigits = 10}, &Check::kernelError,
                    formatError, "–");
    const QString allclose = allcloseText(result);
    return {"checksTable", Text::tr("Error against fp64"),
            allclose.isEmpty() ? rule : Text::tr("%1 The usual %2.").arg(rule, allclose), table.finish()};
}

Board::TitledTable launchesTable(const RerunResult& result) {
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

std::vector<Verdict> rerunVerdicts(const RerunSubject& subject, const RerunResult& result) {
    std::vector<Verdict> verdicts{headline(subject, result)};
    verdicts.reserve(2 + result.findings.size() + result.notes.size());
    for (const Remark& finding : result.findings) {
        verdicts.push_back(
            {.finding = Text::tr("Finding:"), .evidence = toQString(finding.message), .isAlarm = true});
    }
    if (!subject.versionDoubt.isEmpty()) {
        verdicts.push_back({.finding = Text::tr("Note:"), .evidence = subject.versionDoubt});
    }
    for (const Remark& note : result.notes) {
        verdicts.push_back({.finding = Text::tr("Note:"), .evidence = toQString(note.message)});
    }
    return verdicts;
}

Board rerunBoard(const RerunSubject& subject, const RerunResult& result, const QDateTime& measuredAt) {
    Board board{.verdicts = rerunVerdicts(subject, result),
                .charts = rerunCharts(result),
                .provenance = {conditionsOf(subject, result, measuredAt)}};
    if (result.stage != "harness_error") {
        board.tiles = tilesOf(subject, result);
    }
    if (!result.checks.empty()) {
        board.tables.push_back(checksTable(result));
    }
    if (!result.kernel.launches.empty() || !result.reference.launches.empty()) {
        board.tables.push_back(launchesTable(result));
    }
    for (const Remark& finding : result.findings) {
        board.provenance.warnings << toQString(finding.message);
    }
    return board;
}

} // namespace ks
