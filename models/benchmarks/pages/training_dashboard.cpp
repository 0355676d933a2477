#include "models/benchmarks/analysis/trials.h"
#include "models/benchmarks/analysis/units.h"
#include "models/benchmarks/pages/kinds.h"
#include "models/benchmarks/pages/parts.h"
#include "models/table/value_table.h"

namespace ks {
namespace {

using Trial = TrialSummary;

constexpr std::size_t kMostCurves = 14;

QString basisOf(const Trial& trial) {
    if (trial.iteration == kNone) {
        return {};
    }
    const QString iteration = formatCount(trial.iteration);
    switch (trial.basis) {
    case Trial::Basis::BestCheckpoint: return ks::Text::tr("%1, best checkpoint").arg(iteration);
    case Trial::Basis::BestIteration: return ks::Text::tr("%1, best").arg(iteration);
    case Trial::Basis::LastCheckpoint: return ks::Text::tr("%1, last checkpoint").arg(iteration);
    case Trial::Basis::LastIteration: break;
    }
    return ks::Text::tr("%1, last").arg(iteration);
}

void addScore(ValueTable<Trial>& table, const QString& title, const QString& help,
              Trial::Score Trial::* score) {
    const bool isAbsent =
        std::ranges::none_of(*table.values(), [&](const Trial& each) { return isKnown((each.*score).mean); });
    table.addNumber(
        {.title = title,
         .help = Text::tr("The mean of %1").arg(help),
         .widthInDigits = 8,
         .startsHidden = isAbsent},
        [score](const Trial& each) { return (each.*score).mean; }, formatScore, QStringLiteral("–"));
    table.addNumber(
        {.title = Text::tr("%1 geo.").arg(title),
         .help =
             Text::tr("The geomean of %1. A star marks one that leaves out values of 0 or less.").arg(help),
         .widthInDigits = 8,
         .startsHidden = isAbsent},
        [score](const Trial& each) { return (each.*score).geomean.value; }, formatScore, QStringLiteral("–"));
    Column& geomean = table.table().columns.back();
    geomean.cell = [own = geomean.cell, trials = table.values(), score](const Place& place) {
        Cell cell = own(place);
        cell.note = leftOutNote(((*trials)[place.row].*score).geomean.leftOut);
        cell.text += cell.note.isEmpty() ? "" : "*";
        return cell;
    };
}

Dashboard::TitledTable trialsTable(const BenchmarkPointer& log, const std::vector<Trial>& trials) {
    ValueTable table(trials);
    const auto addIfAny = [&](Column column, const std::function<double(const Trial&)>& number,
                              QString (*format)(double)) {
        column.startsHidden = column.startsHidden || std::ranges::none_of(trials, isKnown, number);
        table.addNumber(std::move(column), number, format, QStringLiteral("–"));
    };
    table.addText({.key = "snapshot", .title = Text::tr("Trial"), .widthInDigits = 18},
                  [log](const Trial& each) { return each.snapshot->name; });
    addIfAny({.title = Text::tr("Complete"),
              .help = Text::tr("Its episodes over the target in training-model.json")},
             &Trial::shareComplete, formatShare);
    addIfAny({.title = Text::tr("Episodes")}, &Trial::episodes, formatCount);
    addIfAny({.title = Text::tr("Time"), .help = Text::tr("Spent training"), .widthInDigits = 11},
             &Trial::seconds, formatDuration);
    addIfAny(
        {.title = Text::tr("CPUs"), .startsHidden = true},
        [](const Trial& each) { return each.snapshot->trial.cpus; }, formatPrecise);
    addIfAny(
        {.title = Text::tr("GPUs"), .startsHidden = true},
        [](const Trial& each) { return each.snapshot->trial.gpus; }, formatPrecise);
    table.addText({.title = Text::tr("At iteration"),
                   .help = Text::tr("The checkpoint with the highest validation mean. Without checkpoints it "
                                    "is such an iteration, and without validation the last."),
                   .widthInDigits = 18},
                  basisOf);
    addScore(table, Text::tr("Train"), Text::tr("the training rewards of that iteration"), &Trial::train);
    addScore(table, Text::tr("Val."), Text::tr("the validation rewards of that iteration"),
             &Trial::validation);
    addIfAny(
        {.title = Text::tr("Tested"), .help = Text::tr("The checkpoint that was tested")},
        [](const Trial& each) { return numberOrMissing(each.snapshot->trial.testedCheckpoint); },
        formatCount);
    addScore(table, Text::tr("Instr."), Text::tr("the test's instruction count reductions"),
             &Trial::instructionReduction);
    addScore(table, Text::tr("Size", "of an object file"), Text::tr("the test's object size reductions"),
             &Trial::sizeReduction);
    return {"trialsTable", Text::tr("Trials"),
            Text::tr("A row's training and validation scores are all from one iteration"), table.finish(),
            true};
}

/// Adds a trial's curve, and its checkpoints as points on it.
void addCurve(const BenchmarkPointer& log, const Trial& trial, Pooled Trial::Iteration::* part,
              std::size_t index, bool isAlone, PlotSpec& plot) {
    PlotSpec::Series curve{trial.snapshot->name, PlotSpec::Series::Kind::Line, inkOfRun(index),
                           static_cast<int>(index)};
    std::vector<Pooled> values;
    for (const auto& [number, iteration] : trial.iterations) {
        if (const Pooled& own = iteration.*part; own.exists()) {
            curve.points.emplace_back(number, own.value);
            values.push_back(own);
            if (isAlone) {
                curve.band.emplace_back(own.low, own.high);
            }
        }
    }
    curve.kind = values.size() == 1 ? PlotSpec::Series::Kind::Points : curve.kind;
    curve.meaning = toolTips([log, values, name = curve.name](std::size_t item) {
        return name + u'\n' + describe(*log, values[item]);
    });
    PlotSpec::Series saved{isAlone ? Text::tr("checkpoint") : QString(), PlotSpec::Series::Kind::Points,
                           isAlone ? Ink::Run2 : curve.ink, 3};
    QStringList notes;
    for (const auto& [number, iteration] : trial.snapshot->trial.checkpoints) {
        if (const auto found = trial.iterations.find(iteration);
            found != trial.iterations.end() && (found->second.*part).exists()) {
            saved.points.emplace_back(iteration, (found->second.*part).value);
            notes << Text::tr("Checkpoint %L1").arg(number) + u'\n' + describe(*log, found->second.*part);
        }
    }
    saved.meaning = toolTips([notes](std::size_t item) { return notes[static_cast<qsizetype>(item)]; });
    for (PlotSpec::Series* series : {&curve, &saved}) {
        if (!series->points.empty()) {
            plot.series.push_back(std::move(*series));
        }
    }
}

void addRewardChart(const BenchmarkPointer& log, const std::vector<Trial>& trials, Chart chart,
                    Pooled Trial::Iteration::* part, Dashboard& dashboard) {
    PlotSpec plot{.x = {Text::tr("iteration"), PlotSpec::Axis::Unit::Count}};
    for (std::size_t index = 0; index < std::min(trials.size(), kMostCurves); ++index) {
        addCurve(log, trials[index], part, index, trials.size() == 1, plot);
    }
    if (!plot.series.empty()) {
        scaleToUnit(plot, Text::tr("mean episode reward"), {});
        fitAxes(plot);
        plot.x.from = 0;
        if (trials.size() == 1) {
            chart.subtitle = Text::tr("Any band runs from the lowest episode to the highest");
        } else if (std::ranges::any_of(plot.series, [](const auto& each) { return each.name.isEmpty(); })) {
            chart.subtitle = Text::tr("Diamonds mark checkpoints");
        }
        chart.spec = std::move(plot);
        dashboard.charts.push_back(std::move(chart));
    }
}

} // namespace

Dashboard trainingDashboard(const BenchmarkPointer& log, const Rows& rows) {
    const std::vector<Trial> trials = summariseTrials(*log, rows);
    Dashboard dashboard{.tables = {trialsTable(log, trials)}};
    addRewardChart(log, trials, {"trainChart", Text::tr("Training reward")}, &Trial::Iteration::train,
                   dashboard);
    addRewardChart(log, trials, {"validationChart", Text::tr("Validation reward")},
                   &Trial::Iteration::validation, dashboard);
    QStringList gaps;
    if (trials.size() > kMostCurves) {
        gaps << Text::tr(
                    "The charts show the first %L1 of %L2 trials. Select or filter trials to see others.")
                    .arg(kMostCurves)
                    .arg(trials.size());
    }
    int unplaced = 0;
    for (const Trial& trial : trials) {
        unplaced += trial.unplacedCheckpoints();
    }
    if (unplaced > 0) {
        gaps << Text::tr("%Ln checkpoint(s) cannot be marked: Ray 2 numbers them by a counter, and neither "
                         "progress.csv nor result.json names their iterations.",
                         nullptr, unplaced);
    }
    dashboard.gap = gaps.join(u' ');
    return dashboard;
}

} // namespace ks
