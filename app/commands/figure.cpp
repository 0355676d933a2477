#include "app/commands/benchmarks/selection.h"
#include "app/commands/console.h"
#include "app/commands/filtering.h"
#include "app/commands/json_output.h"
#include "app/commands/opening.h"
#include "app/commands/options.h"
#include "app/commands/pairing.h"
#include "app/commands/selection.h"
#include "app/commands/subcommands.h"
#include "app/commands/sweep_selection.h"
#include "models/benchmarks/pages/benchmark_table.h"
#include "models/core/format.h"
#include "models/core/translate.h"
#include "models/dashboard/figure_style.h"
#include "models/logs/locate.h"
#include "models/logs/output_file.h"
#include "models/runs/pages/comparison_dashboard.h"
#include "models/runs/pages/overview_dashboard.h"
#include "models/sweep/pages/sweep_dashboards.h"
#include "models/table/filter_terms.h"

#include <QFileInfo>
#include <QJsonArray>

namespace ks {
namespace {

struct FigureOptions {
    QString settings;
    QString chart;
    QString output;
    QString groupBy;
    const CLI::Option* rule = nullptr;
};

/// The pages on which a chart is looked for, in order.
using Pages = std::vector<Dashboard>;

/// What is typed goes before what the figure was saved with. Filters add up.
CommonOptions withSavedOptions(CommonOptions common, const QJsonObject& saved, bool isRuleTyped) {
    if (!isRuleTyped && saved.contains("rule")) {
        const auto* rule =
            std::ranges::find_if(kRules, [&](Rule each) { return saved["rule"] == ruleKey(each); });
        if (rule == kRules.end()) {
            throw Error(Text::tr("The figure's rule \"%1\" is unknown.").arg(saved["rule"].toString()));
        }
        common.scoring.rule = *rule;
    }
    common.scoring.lastTurn = common.scoring.lastTurn || saved["last_turn"].toBool();
    common.numbers = saved["claimed"].toBool() ? Numbers::Claimed : common.numbers;
    if (saved.contains("benchmark") && common.benchmark == BenchmarkOptions()) {
        common.benchmark = benchmarkOptionsOf(saved["benchmark"].toObject());
    }
    return common;
}

SideOptions savedSides(const CommonOptions& common, const QJsonObject& saved) {
    SideOptions sides{.filters = common.benchmark.sideFilters};
    for (const std::size_t side : kSides) {
        const QJsonValue log = saved["logs"][static_cast<qsizetype>(side)];
        sides.filters[side] = log["filter"].toString(sides.filters[side]);
        sides.baselines[side] = common.load.baselinePath.isEmpty() ? log["baseline"].toString() : QString();
    }
    return sides;
}

Pages sweepPages(const CommonOptions& common, const QJsonObject& saved) {
    const QJsonValue runs = saved["runs"];
    SweepOptions options{.where = runs["where"].toString(),
                         .sharedTasksOnly = runs["shared_tasks"].toBool(),
                         .labels = labelsOfJson(runs["labels"].toObject())};
    if (runs["group_by"].isArray()) {
        options.groupBy = runs["group_by"].toVariant().toStringList();
    }
    const QJsonArray logs = saved["logs"].toArray();
    if (logs.size() > 1 && logs.size() != common.paths.size()) {
        throw WrongCall(
            Text::tr("The figure has a filter or baseline for each of %1 logs, so give as many paths.")
                .arg(logs.size()));
    }
    for (qsizetype index = 0; index < common.paths.size() && !logs.isEmpty(); ++index) {
        const QJsonValue log = logs.at(index % logs.size());
        options.logs.push_back({{}, {log["baseline"].toString()}, log["filter"].toString()});
    }
    const SweepSelection selection = selectRuns(common, options);
    if (const QJsonValue names = saved["compared"]; names.isArray()) {
        return {groupComparisonDashboard(std::make_shared<const GroupComparison>(
            GroupComparison::of(selection, {names[0].toString(), names[1].toString()}, {})))};
    }
    return {groupsDashboard(selection),
            sweepStepsDashboard(selection, StepOptions::fromJson(saved["steps"].toObject()))};
}

Pages benchmarkPages(const std::vector<Log>& logs, const CommonOptions& common, const QJsonObject& saved) {
    BenchmarkTablePointer table;
    QString filter = saved["rows"].toString();
    if (logs.size() == 2) {
        const auto [both, options] = readBothSides(logs, common, savedSides(common, saved));
        table = benchmarkTableOf({{both[kLeft]}, {both[kRight]}}, options);
    } else {
        table = benchmarkTableOf({LoadedBenchmark::of(readBenchmark(benchmarkIn(logs.front())))},
                                 common.benchmark);
        filter = narrowFilter(filter, common.filter);
    }
    const Rows rows = rowsPassing(*table, filter);
    const QJsonArray identities = saved["selected"].toArray();
    if (identities.isEmpty() || !table->makeDetail) {
        return {table->dashboard(table->makeOverview, filter, rows, {})};
    }
    Rows selected;
    std::ranges::copy_if(rows, std::back_inserter(selected),
                         [&](Row row) { return identities.contains(table->identity(row)); });
    if (selected.empty()) {
        throw Error(Text::tr("The log has none of the rows that the figure was made of."));
    }
    return {table->dashboard(table->makeDetail, filter, rows, selected)};
}

Pages runPages(const std::vector<Log>& logs, const CommonOptions& common, const QJsonObject& saved) {
    const SideOptions sides = savedSides(common, saved);
    const auto figuresOf = [&](std::span<const ScoredRun> runs) {
        return figuresDashboard(std::make_shared<const Figures>(makeFigures(runs)),
                                saved["threshold"].toDouble(1));
    };
    if (logs.size() == 2) {
        const auto comparison = comparisonOf(logs, common, sides, false);
        Pages pages{comparisonDashboard(comparison), figuresOf(comparison->whole)};
        // Both have a chart of fast_p, and only the page of figures has a threshold.
        if (saved.contains("threshold")) {
            std::ranges::reverse(pages);
        }
        return pages;
    }
    const ScoredRun run = applyScoring(
        Selection::of(logs.front(), sides.forSide(common, kLeft), {.findings = true, .numbers = true}),
        common.scoring);
    return {figuresOf({&run, 1}), overviewDashboard(run, {}),
            stepsDashboard(run, StepCurves::of(run), StepOptions::fromJson(saved["steps"].toObject()))};
}

Pages pagesOf(const CommonOptions& common, const QJsonObject& saved) {
    if (saved.contains("runs") || common.paths.size() > 2) {
        return sweepPages(common, saved);
    }
    try {
        const std::vector<Log> logs = openLogs(common);
        if (std::holds_alternative<BenchmarkFiles>(logs.front())) {
            return benchmarkPages(logs, common, saved);
        }
        if (logs.size() == 2 || !runIn(logs.front()).isOneOfSeveral) {
            return runPages(logs, common, saved);
        }
    } catch (const SeveralRuns&) {
        if (common.paths.size() == 2) {
            throw;
        }
    }
    return sweepPages(common, saved);
}

std::string drawFigure(const CommonOptions& common, const FigureOptions& own,
                       const CommandLine::DrawFigure& draw) {
    const QString suffix = QFileInfo(own.output).suffix().toLower();
    if (!QStringList{"pdf", "svg", "png", "csv"}.contains(suffix)) {
        throw WrongCall(Text::tr("The file to write must end in .pdf, .svg, .png or .csv."));
    }
    QStringList inputs = common.paths;
    inputs << common.load.mappingPath << common.load.baselinePath << own.settings;
    inputs.removeAll(QString());
    checkOutput(own.output, inputs);
    SavedFigure saved = own.settings.isEmpty() ? SavedFigure() : SavedFigure::read(own.settings);
    if (!own.groupBy.isEmpty()) {
        QJsonObject runs = saved.options["runs"].toObject();
        runs["group_by"] = QJsonArray::fromStringList(own.groupBy.split(u',', Qt::SkipEmptyParts));
        saved.options["runs"] = runs;
    }
    const QString wanted = orElse(own.chart, saved.chart);
    QStringList names;
    for (const Dashboard& page :
         pagesOf(withSavedOptions(common, saved.options, own.rule->count() > 0), saved.options)) {
        for (const Chart& chart : page.charts) {
            if (chart.name == wanted) {
                writeOutput(own.output, draw(chart, page.provenance, saved.style, suffix), inputs);
                const QString caption = page.provenance.caption(chart.title, chart.subtitle);
                return common.json ? dump({{"path", jsonText(own.output)}, {"caption", jsonText(caption)}})
                                   : (caption + u'\n').toStdString();
            }
            names << chart.name;
        }
    }
    names.removeDuplicates();
    const QString offer =
        Text::tr("The charts of these logs: %1.").arg(orElse(names.join(", "), Text::tr("none")));
    if (wanted.isEmpty()) {
        throw WrongCall(Text::tr("Give --settings or --chart.") + u' ' + offer);
    }
    throw Error(Text::tr("There is no chart \"%1\".").arg(wanted) + u' ' + offer);
}

} // namespace

void addFigureCommand(CommandLine& line) {
    const auto own = std::make_shared<FigureOptions>();
    CLI::App& app = line.add(
        "figure",
        [own, &line](const CommonOptions& common) { return drawFigure(common, *own, line.drawFigure); },
        Text::tr("Draw a figure from logs, and print its caption"), {1, std::numeric_limits<int>::max()});
    addText(app, "--settings", own->settings, "FILE",
            Text::tr("The figure's settings, as the window saves them"));
    addText(app, "--chart", own->chart, "NAME", Text::tr("Which chart; by default that of the settings"));
    own->rule = app.get_option("--rule");
    addText(app, "--group-by", own->groupBy, "KEY,…", Text::tr("Group the runs by these settings"));
    addText(app, "-o,--output", own->output, "FILE", Text::tr("Where to write: a PDF, SVG, PNG or CSV file"))
        ->required();
}

} // namespace ks
