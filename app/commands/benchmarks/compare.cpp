#include "app/commands/benchmarks/case_json.h"
#include "app/commands/benchmarks/printing.h"
#include "app/commands/benchmarks/selection.h"
#include "app/commands/console.h"
#include "app/commands/dashboard_text.h"
#include "app/commands/pairing.h"
#include "models/benchmarks/analysis/pairs_table.h"
#include "models/benchmarks/pages/kinds.h"
#include "models/core/markup.h"
#include "models/core/translate.h"
#include "models/table/table_export.h"

namespace ks {
namespace {

using PairsPointer = std::shared_ptr<const BenchmarkPairs>;

constexpr std::array kChanges{Change::Worse, Change::Better, Change::Changed, Change::WithinSpread,
                              Change::Same};

Json ratioJson(const PairedMetric& own) {
    return {{"pairs", own.pairs},
            {"geomean", own.ratio.value},
            {"low", own.ratio.low},
            {"high", own.ratio.high},
            {"left_out", own.leftOut}};
}

Json pairJson(const CasePair& pair) {
    Json json = caseJson(pair.own(), *pair.metric);
    json["status"] = pair.key();
    json["ratio"] = pair.ratio;
    json["change"] = pair.share;
    json["drift"] = pair.drift;
    json["regressed"] = pair.hasRegressed();
    json["reason"] = jsonText(pair.reason());
    json["entry"] = jsonText(pair.entry);
    for (const std::size_t side : kSides) {
        const Pooled& own = pair.sides[side];
        json[side == kLeft ? "a" : "b"] = !own.exists() ? Json()
                                                        : Json{{"value", own.value},
                                                               {"low", own.low},
                                                               {"high", own.high},
                                                               {"repeats", own.repeats},
                                                               {"config", jsonText(pair.cases[side]->config)},
                                                               {"gpu", jsonText(pair.cases[side]->device)}};
    }
    return json;
}

Json comparisonJson(const BenchmarkPairs& pairs, const Rows& rows) {
    const std::vector<PairedMetric> metrics = pairedMetrics(pairs, rows);
    const BothSides<int> unmatched = countUnmatched(pairs, rows);
    Json json;
    Json warnings = Json::array();
    for (const std::size_t side : kSides) {
        const BenchmarkLog& log = *pairs.logs[side];
        json[side == kLeft ? "a" : "b"] = {{"path", jsonText(log.path)},
                                           {"format", jsonText(log.formatKey)},
                                           {"hardware", jsonTexts(log.distinct(&Case::device))},
                                           {"filter", jsonText(pairs.options.sideFilters[side])}};
        if (side == kLeft || pairs.logs[kLeft] != pairs.logs[kRight]) {
            std::ranges::transform(log.warnings, std::back_inserter(warnings), warningJson);
        }
    }
    json["threshold"] = pairs.options.threshold;
    json["control"] = jsonTexts(pairs.options.control);
    json["ratio"] =
        metrics.size() > 1 ? Json() : ratioJson(metrics.empty() ? PairedMetric() : metrics.front());
    json["ratios"] = Json::object();
    for (const PairedMetric& metric : metrics) {
        Json& own = json["ratios"][metric.metric->name.toStdString()] = ratioJson(metric);
        own["better"] = betterJson(metric.metric->better);
        for (const Change change : kChanges) {
            own[changeKey(change)] = metric.countOf(change);
        }
    }
    for (const Change change : kChanges) {
        json["outcomes"][changeKey(change)] = std::ranges::count_if(
            pairs.pairs, [&](const CasePair& each) { return each.isPaired() && each.change == change; });
    }
    json["outcomes"]["failed"] = std::ranges::count_if(pairs.pairs, &CasePair::hasFailed);
    json["outcomes"]["missing"] = std::ranges::count_if(pairs.pairs, &CasePair::isMissing);
    json["regressed"] = std::ranges::any_of(pairs.pairs, &CasePair::hasRegressed);
    json["unmatched"] = {{"a", unmatched[kLeft]}, {"b", unmatched[kRight]}};
    for (const QString& message : pairs.provenance.warnings) {
        warnings.push_back(warningJson({.message = BilingualText::verbatim(message)}));
    }
    json["warnings"] = std::move(warnings);
    Json cases = Json::array();
    std::ranges::transform(pairs.pairs, std::back_inserter(cases), pairJson);
    json["cases"] = std::move(cases);
    return json;
}

QString readable(const PairsPointer& pairs, const Rows& rows, const Rows& regressed) {
    QString text;
    for (const QString& line : pairs->provenance.about) {
        text += withoutControls(line) + u'\n';
    }
    // A terminal has just shown them, but a file must keep them.
    for (const QString& warning : printsToTerminal() ? QStringList() : pairs->provenance.warnings) {
        text += withoutControls(Text::tr("Warning: %1").arg(warning)) + u'\n';
    }
    text += u'\n' + dashboardText(pairsDashboard(pairs, rows));
    if (!regressed.empty()) {
        auto table = std::make_shared<Table>(*makePairsTable(pairs));
        table->groupings.clear();
        for (Column& column : table->columns) {
            column.isAlwaysExported =
                column.isAlwaysExported && !QStringList{{}, "config", "category"}.contains(column.key);
        }
        text += u'\n' + tableText({{}, Text::tr("Regressions"), Text::tr("Largest first"), table}, regressed);
    }
    return text;
}

} // namespace

Answer benchmarkCompare(const BenchmarkSides& sides, bool isJson, bool isCsv, bool failsOnRegression) {
    const auto& [logs, options] = sides;
    const auto pairs = std::make_shared<const BenchmarkPairs>(pairBenchmarks(logs, options));
    for (const QString& warning : pairs->provenance.warnings) {
        printWarning(warning);
    }
    const Rows rows = allRows(pairs->pairs.size());
    Rows regressed = rows;
    std::erase_if(regressed, [&](Row row) { return !pairs->pairs[row].hasRegressed(); });
    Answer answer;
    if (isCsv) {
        TableSnapshot table = TableSnapshot::whole(makePairsTable(pairs));
        table.provenance = pairs->provenance;
        answer.text = table.text(TableFormat::Csv).toStdString();
    } else {
        answer.text =
            isJson ? dump(comparisonJson(*pairs, rows)) : readable(pairs, rows, regressed).toStdString();
    }
    if (failsOnRegression) {
        answer.status =
            regressionStatus(!regressed.empty(), std::ranges::any_of(pairs->pairs, &CasePair::isPaired));
    }
    return answer;
}

} // namespace ks
