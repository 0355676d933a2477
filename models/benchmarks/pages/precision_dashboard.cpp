#include "models/benchmarks/analysis/precision.h"
#include "models/benchmarks/analysis/units.h"
#include "models/benchmarks/pages/kinds.h"
#include "models/benchmarks/pages/parts.h"
#include "models/core/strings.h"
#include "models/table/value_table.h"

#include <QHash>
#include <QLocale>

namespace ks {
namespace {

using Result = PrecisionResult;
/// The baseline's and the current one's.
using ResultPair = BothSides<Result>;

QString formatErrorRatio(double ratio) {
    constexpr int kDecimals = 4;
    return isKnown(ratio) ? QLocale().toString(ratio, 'f', kDecimals) : QString();
}

const Case& caseOf(const ResultPair& pair) {
    return *pair[pair[kLeft].own != nullptr ? kLeft : kRight].own;
}

Conclusion alarm(const QString& finding, const QString& evidence) {
    return {.finding = finding, .evidence = evidence, .isAlarm = true};
}

Conclusion stricterCheckConclusion(const PrecisionHeader& header, const PrecisionSummary& summary) {
    QStringList failing;
    bool isChecked = false;
    for (const auto& [provider, total] : summary.byProvider) {
        isChecked = isChecked || isKnown(total.statesFailing);
        if (total.statesFailing > 0) {
            failing << Text::tr("%1 of %2 states of %3 are past their bound, the worst at %4 times the "
                                "reference's error.")
                           .arg(formatCount(total.statesFailing), formatCount(total.statesChecked), provider,
                                formatErrorRatio(total.worstStateRatio));
        }
    }
    Conclusion conclusion{.finding = Text::tr("The stricter check passes:"),
                          .evidence = Text::tr("every state that was checked is within its bound.")};
    if (!failing.isEmpty()) {
        if (header.status.contains("pass", Qt::CaseInsensitive)) {
            failing << Text::tr("The file's status, \"%1\", does not cover this check.")
                           .arg(excerpt(header.status));
        }
        conclusion = alarm(Text::tr("The stricter check fails:"), failing.join(u' '));
    } else if (!isChecked) {
        conclusion = {.finding = Text::tr("The stricter check is not logged:"),
                      .evidence = Text::tr("no row counts its states.")};
    }
    conclusion.method =
        Text::tr("A state's error may be %1 times the reference's. Where the reference's error "
                 "is under %2 of the magnitude, it may be %3 of the magnitude instead.")
            .arg(orElse(formatPrecise(header.bound()), "?"),
                 orElse(formatNumber(header.errorFloorFactor), "?"),
                 orElse(formatNumber(header.absoluteCapFactor), "?"));
    return conclusion;
}

std::vector<Conclusion> conclusionsOf(const BenchmarkLog& log, const PrecisionSummary& summary) {
    std::vector<Conclusion> conclusions;
    if (log.precision.status.isEmpty()) {
        conclusions.push_back(
            alarm(Text::tr("The file is unfinished:"),
                  Text::tr("it has no status. The run is still going, or it stopped when a case failed its "
                           "judge. All below covers only the cases written.")));
    }
    if (const QString& status = log.precision.status;
        !status.isEmpty() && !status.contains("pass", Qt::CaseInsensitive)) {
        conclusions.push_back(
            {.finding = Text::tr("The file's status:"), .evidence = excerpt(status) + u'.'});
    }
    if (!log.warnings.empty()) {
        conclusions.push_back(alarm(Text::tr("Some results could not be read:"),
                                    Text::tr("they are in no figure below. See the warnings.")));
    }
    for (const auto& [provider, total] : summary.byProvider) {
        if (total.casesPassed < total.cases) {
            conclusions.push_back(alarm(Text::tr("The original judge fails:"),
                                        Text::tr("%1 passes %2 of %Ln case(s).", nullptr, total.cases)
                                            .arg(provider, formatCount(total.casesPassed))));
        }
    }
    conclusions.push_back(stricterCheckConclusion(log.precision, summary));
    if (!summary.disagreements.isEmpty()) {
        conclusions.push_back(
            alarm(Text::tr("The file's own summary is wrong:"), summary.disagreements.join("; ") + u'.'));
    }
    return conclusions;
}

Dashboard::TitledTable summaryTable(const PrecisionSummary& summary) {
    using Entry = std::pair<QString, Result>;
    ValueTable table(std::vector<Entry>(summary.byProvider.begin(), summary.byProvider.end()));
    const auto add = [&](const QString& title, double Result::* field, QString (*format)(double)) {
        table.addNumber({.title = title}, [field](const Entry& each) { return each.second.*field; }, format);
    };
    table.addText({.key = "provider", .title = Text::tr("Provider")}, &Entry::first);
    table.addNumber(
        {.title = Text::tr("Cases")}, [](const Entry& each) { return each.second.cases; }, formatCount);
    add(Text::tr("Passed"), &Result::casesPassed, formatCount);
    add(Text::tr("Worst ratio"), &Result::worstRatio, formatErrorRatio);
    add(Text::tr("States checked"), &Result::statesChecked, formatCount);
    add(Text::tr("States failing"), &Result::statesFailing, formatCount);
    add(Text::tr("Worst state"), &Result::worstStateRatio, formatErrorRatio);
    return {"precisionSummary", Text::tr("Summary"), Text::tr("Recomputed from the rows"), table.finish(),
            true};
}

std::vector<ResultPair> sideBySide(const PrecisionSummary& summary) {
    std::vector<ResultPair> pairs;
    QHash<QString, std::size_t> places;
    for (const Result& result : summary.results) {
        const QString key = result.own->identity({.provider = true});
        places.insert(key, places.value(key, pairs.size()));
        pairs.resize(static_cast<std::size_t>(places.size()));
        pairs[places[key]][result.own->provider == u"baseline" ? kLeft : kRight] = result;
    }
    return pairs;
}

Dashboard::TitledTable casesTable(const BenchmarkPointer& log, std::vector<ResultPair> pairs) {
    ValueTable table(std::move(pairs));
    table.addText({.key = "name", .title = Text::tr("Family")},
                  [log](const ResultPair& each) { return caseOf(each).name; });
    table.addText({.title = Text::tr("Batch"), .widthInDigits = 6, .alignsRight = true},
                  [](const ResultPair& each) { return caseOf(each).x; });
    const auto addBoth = [&](const BothSides<QString>& titles, const QString& help, double Result::* field,
                             QString (*format)(double), double bound) {
        for (const std::size_t side : kSides) {
            table.addNumber(
                {.title = titles[side], .help = help},
                [side, field](const ResultPair& each) { return each[side].*field; }, format,
                QStringLiteral("–"));
            Column& column = table.table().columns.back();
            column.cell = [own = column.cell, number = column.number, bound](const Place& place) {
                Cell cell = own(place);
                cell.isFilled = number(place.row) > bound;
                cell.tone = cell.isFilled ? Cell::Tone::Bad : cell.tone;
                return cell;
            };
        }
    };
    addBoth({Text::tr("Base ratio"), Text::tr("Cur. ratio")},
            Text::tr("The worst head's error over the reference's"), &Result::worstRatio, formatErrorRatio,
            log->precision.bound());
    addBoth({Text::tr("Base state"), Text::tr("Cur. state")},
            Text::tr("The worst single state's error over the reference's"), &Result::worstStateRatio,
            formatErrorRatio, log->precision.bound());
    addBoth({Text::tr("Base failing"), Text::tr("Cur. failing")},
            Text::tr("States checked minus states passing"), &Result::statesFailing, formatCount, 0);
    return {"precisionCases", Text::tr("Baseline beside current"),
            Text::tr("For each input family and batch size"), table.finish()};
}

Chart errorRatioChart(Chart chart, std::vector<ResultPair> pairs, double Result::* field, double bound) {
    std::ranges::stable_sort(pairs, isSmallerSize, caseOf);
    PlotSpec plot{.x = {Text::tr("batch size; a point for each family")},
                  .y = {Text::tr("error over the reference's")},
                  .markedY = bound,
                  .markedYName = Text::tr("bound, %1").arg(formatPrecise(bound))};
    for (const ResultPair& pair : pairs) {
        plot.x.labels << caseOf(pair).x;
    }
    plot.x.labels.removeDuplicates();
    for (const std::size_t side : kSides) {
        constexpr double kOffset = 0.14;
        PlotSpec::Series series{
            .kind = PlotSpec::Series::Kind::Points, .ink = inkOfRun(side), .pattern = static_cast<int>(side)};
        QStringList notes;
        for (const ResultPair& pair : pairs) {
            if (const Result& result = pair[side]; isKnown(result.*field)) {
                series.name = result.own->provider;
                series.points.emplace_back(static_cast<double>(plot.x.labels.indexOf(result.own->x)) +
                                               (side == kLeft ? -kOffset : kOffset),
                                           result.*field);
                notes << joinParts({result.own->provider, result.own->name, result.own->size(),
                                    formatErrorRatio(result.*field)});
            }
        }
        series.meaning = toolTips([notes](std::size_t item) { return notes[static_cast<qsizetype>(item)]; });
        plot.series.push_back(std::move(series));
    }
    fitAxes(plot);
    // Room above, or the bound would lie on the frame.
    plot.y.to += (plot.y.to - plot.y.from) / 20;
    chart.spec = std::move(plot);
    return chart;
}

} // namespace

Dashboard precisionDashboard(const BenchmarkPointer& log, const Rows& rows) {
    const PrecisionSummary summary = PrecisionSummary::of(*log, rows);
    Dashboard dashboard{conclusionsOf(*log, summary)};
    if (const std::vector<ResultPair> pairs = sideBySide(summary); !pairs.empty()) {
        const double bound = log->precision.bound();
        dashboard.charts = {
            errorRatioChart(
                {"stateRatioChart", Text::tr("Worst single state"), Text::tr("The stricter check")}, pairs,
                &Result::worstStateRatio, bound),
            errorRatioChart({"headRatioChart", Text::tr("Worst head"), Text::tr("The original judge")}, pairs,
                            &Result::worstRatio, bound)};
        dashboard.tables = {summaryTable(summary), casesTable(log, pairs)};
    }
    return dashboard;
}

} // namespace ks
