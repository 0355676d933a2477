#include "models/rerun/pages/workloads_dashboard.h"

#include "gpu/protocol/json_line.h"
#include "models/core/strings.h"
#include "models/rerun/model/headline.h"
#include "models/rerun/model/words.h"
#include "models/table/value_table.h"

#include <QRegularExpression>

#include <set>

namespace ks {
namespace {

struct WorkloadLine {
    QString title;
    WorkloadResult logged; ///< Without a name, the log lacks it.
    RerunResultPointer measured;
    double speedup = kMissing; ///< The measured one that compares with the log's.
    double size = kMissing;

    bool fails() const {
        return measured ? !measured->isHarnessError() &&
                              (measured->stage != "correct" || measured->outcome() == RerunOutcome::Refuted)
                        : isOrdered(logged.stage) && logged.stage != Stage::Correct;
    }
    bool loses() const { return !fails() && (measured ? speedup : loggedSpeedup()) < 1; }
    double loggedSpeedup() const { return logged.stage == Stage::Correct ? logged.speedup : kMissing; }
};

QString titleOfLogged(const LoggedWorkload& workload) {
    const WireJson named{{"stage", "correct"},
                         {"name", workload.claim.workload},
                         {"axes", fieldOf(parseLine(workload.json), "axes")}};
    return workloadTitle(RerunResult::parse(lineOf(named)));
}

std::vector<WorkloadLine> workloadLinesOf(const RerunSubject& subject, const RerunResultPointer& result) {
    std::vector<WorkloadLine> lines;
    for (const LoggedWorkload& each : subject.workloads) {
        const Turn turn = each.claim.turn.value_or(Turn());
        const RerunResultPointer& stored = each.claim.counting;
        lines.push_back(
            {titleOfLogged(each), WorkloadResult{toQString(each.claim.workload), turn.stage, turn.speedup()},
             !subject.claim.isEdited && stored && stored->workload == each.claim.workload ? stored
                                                                                          : nullptr});
    }
    for (const WorkloadResult& each : subject.claim.turn.value_or(Turn()).workloads) {
        lines.push_back({each.name, each});
    }
    for (const RerunResultPointer& each : result ? result->workloads : std::vector<RerunResultPointer>()) {
        const auto own = std::ranges::find_if(lines, [&](const WorkloadLine& line) {
            return line.logged.name == toQString(each->workload) || line.logged.name == workloadTitle(*each);
        });
        (own == lines.end() ? lines.emplace_back(workloadTitle(*each)) : *own).measured = each;
    }
    for (WorkloadLine& line : lines) {
        line.speedup = line.measured ? subject.claim.speedupOf(*line.measured).value : kMissing;
    }
    return lines;
}

/// A size is the product of the whole numbers that differ between the titles. Returns their names.
QString setSizes(std::vector<WorkloadLine>& lines) {
    static const QRegularExpression number(R"((?:(\w+)\s*[=:]\s*)?(?<![\d.])([1-9]\d*)(?![\d.]))");
    std::vector<QList<QRegularExpressionMatch>> numbers;
    std::map<QString, std::set<QString>> values;
    const auto keyOf = [](const QRegularExpressionMatch& each, qsizetype index) {
        return orElse(each.captured(1), QString::number(index));
    };
    for (const WorkloadLine& line : lines) {
        QList<QRegularExpressionMatch>& own = numbers.emplace_back();
        for (const QRegularExpressionMatch& each : number.globalMatch(line.title)) {
            values[keyOf(each, own.size())].insert(each.captured(2));
            own << each;
        }
    }
    QStringList names;
    for (std::size_t row = 0; row < lines.size(); ++row) {
        for (qsizetype index = 0; const QRegularExpressionMatch& each : numbers[row]) {
            if (values[keyOf(each, index++)].size() > 1 || lines.size() == 1) {
                lines[row].size = firstKnown(lines[row].size, 1.0) * each.captured(2).toDouble();
                names << each.captured(1);
            }
        }
    }
    names.removeDuplicates();
    return names.contains(QString()) ? Text::tr("Size") : names.join(" × ");
}

QString workloadOutcome(const WorkloadLine& line) {
    if (!line.measured) {
        return Text::tr("not re-run");
    }
    const bool hasStopped = line.measured->stage != "correct" && !line.measured->isHarnessError();
    return hasStopped ? stageTitle(stageOfKey(toQString(line.measured->stage)))
                      : outcomeTitle(line.measured->outcome());
}

std::optional<Chart> speedupBySize(const std::vector<WorkloadLine>& lines, const QString& sizeTitle) {
    using Series = PlotSpec::Series;
    constexpr double kMargin = 1.25;
    PlotSpec plot{.x = {.title = sizeTitle,
                        .unit = PlotSpec::Axis::Unit::Count,
                        .from = kMissing,
                        .to = kMissing,
                        .isLog = true},
                  .y = {.title = Text::tr("Speedup"),
                        .unit = PlotSpec::Axis::Unit::Speedup,
                        .from = 1 / kMargin,
                        .to = kMargin,
                        .isLog = true},
                  .markedY = 1};
    const auto add = [&](const QString& name, Ink ink,
                         const std::function<double(const WorkloadLine&)>& heightOf) {
        Series series{name, Series::Kind::Points, ink, static_cast<int>(plot.series.size())};
        QStringList tips;
        for (const WorkloadLine& line : lines) {
            if (const double height = heightOf(line); height > 0 && line.size > 0) {
                series.points.emplace_back(line.size, height);
                plot.x.from = std::fmin(plot.x.from, line.size / kMargin);
                plot.x.to = std::fmax(plot.x.to, line.size * kMargin);
                tips << Text::tr("%1: %2").arg(line.title, ink == Ink::Bad ? name : formatSpeedup(height));
            }
        }
        series.meaning = [tips](std::size_t index) { return Meaning{tips[static_cast<qsizetype>(index)]}; };
        if (!series.points.empty()) {
            plot.series.push_back(std::move(series));
        }
    };
    for (const WorkloadLine& line : lines) {
        for (const double speedup : {line.loggedSpeedup(), line.speedup}) {
            plot.y.from = speedup > 0 ? std::min(plot.y.from, speedup / kMargin) : plot.y.from;
            plot.y.to = std::fmax(plot.y.to, speedup * kMargin);
        }
    }
    plot.y.from = std::exp2(std::floor(std::log2(plot.y.from)));
    add(Text::tr("Measured"), Ink::Run1,
        [](const WorkloadLine& each) { return each.fails() ? kMissing : each.speedup; });
    add(Text::tr("Logged"), Ink::Run2, &WorkloadLine::loggedSpeedup);
    add(Text::tr("Fails"), Ink::Bad,
        [&](const WorkloadLine& each) { return each.fails() ? plot.y.from : kMissing; });
    if (plot.series.empty()) {
        return std::nullopt;
    }
    return Chart{
        "workloadsChart", Text::tr("Speedup against size"),
        Text::tr("Below the line the kernel loses to the reference. Failures lie on the bottom edge."), plot};
}

Dashboard::TitledTable workloadsTable(std::vector<WorkloadLine> lines, const LogClaim& claim) {
    const bool hasLog =
        std::ranges::any_of(lines, [](const WorkloadLine& each) { return !each.logged.name.isEmpty(); });
    const auto ofSide = [](RerunResult::Side RerunResult::* side, double RerunResult::Side::* number) {
        return [=](const WorkloadLine& each) {
            return each.measured ? (*each.measured).*side.*number : kMissing;
        };
    };
    const auto time = claim.timesCalls ? &RerunResult::Side::callMs : &RerunResult::Side::milliseconds;
    ValueTable table(std::move(lines));
    table.addText({.title = Text::tr("Workload"), .widthInDigits = 24}, &WorkloadLine::title);
    table.addText({.title = Text::tr("Outcome"), .widthInDigits = 13}, workloadOutcome);
    if (hasLog) {
        table.addText({.title = Text::tr("Logged"), .widthInDigits = 13, .alignsRight = true},
                      [](const WorkloadLine& each) {
                          return each.logged.name.isEmpty() ? QString()
                                                            : orElse(formatSpeedup(each.loggedSpeedup()),
                                                                     stageTitle(each.logged.stage));
                      });
    }
    table.addNumber({.title = Text::tr("Measured"), .widthInDigits = 10}, &WorkloadLine::speedup,
                    formatSpeedup, "–");
    table.addNumber({.title = Text::tr("Kernel"), .widthInDigits = 10}, ofSide(&RerunResult::kernel, time),
                    formatMilliseconds, "–");
    table.addNumber({.title = Text::tr("Reference"), .widthInDigits = 10},
                    ofSide(&RerunResult::reference, time), formatMilliseconds, "–");
    table.addNumber({.title = Text::tr("Kernel's peak"), .widthInDigits = 12},
                    ofSide(&RerunResult::kernel, &RerunResult::Side::peakBytes), formatBytes, "–");
    table.addNumber({.title = Text::tr("Reference's peak"), .widthInDigits = 15},
                    ofSide(&RerunResult::reference, &RerunResult::Side::peakBytes), formatBytes, "–");
    table.addText({.title = Text::tr("Remark"), .widthInDigits = 26}, [claim](const WorkloadLine& each) {
        if (!each.measured || each.measured->outcome() == RerunOutcome::Confirmed) {
            return each.measured && !isKnown(each.speedup) ? Text::tr("checked, not timed") : QString();
        }
        return Headline::of(claim, *each.measured).reason;
    });
    return {"workloadsTable", Text::tr("Workloads"),
            claim.timesCalls ? Text::tr("Times are per call, with the launch.")
                             : Text::tr("Times are the device's own."),
            table.finish()};
}

} // namespace

bool hasWorkloads(const RerunSubject& subject, const RerunResultPointer& result) {
    return !subject.workloads.empty() || (subject.claim.turn && !subject.claim.turn->workloads.empty()) ||
           (result && !result->workloads.empty());
}

Dashboard workloadsDashboard(const RerunSubject& subject, const RerunResultPointer& result) {
    std::vector<WorkloadLine> lines = workloadLinesOf(subject, result);
    const QString sizeTitle = setSizes(lines);
    std::ranges::stable_sort(lines, {}, [](const WorkloadLine& each) { return firstKnown(each.size, 0.0); });
    const auto count = [&](auto holds) { return static_cast<int>(std::ranges::count_if(lines, holds)); };
    const int failures = count(&WorkloadLine::fails);
    const int losses = count(&WorkloadLine::loses);
    Dashboard dashboard{
        .conclusions = {{.finding =
                             Text::tr("%Ln workload(s), %1 re-run.", nullptr, static_cast<int>(lines.size()))
                                 .arg(count([](const WorkloadLine& each) {
                                     return each.measured && !each.measured->isHarnessError();
                                 })),
                         .evidence = failures + losses == 0
                                         ? Text::tr("It neither fails nor loses to the reference at any.")
                                         : Text::tr("It fails at %1, and loses to the reference at %2.")
                                               .arg(failures)
                                               .arg(losses),
                         .method = Text::tr("By the re-run where there is one, and else by the log."),
                         .isAlarm = failures > 0}},
        .provenance = {{subject.name}}};
    if (std::optional<Chart> chart = speedupBySize(lines, sizeTitle)) {
        dashboard.charts.push_back(std::move(*chart));
    }
    dashboard.tables.push_back(workloadsTable(std::move(lines), subject.claim));
    return dashboard;
}

} // namespace ks
