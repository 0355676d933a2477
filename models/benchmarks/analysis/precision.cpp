#include "models/benchmarks/analysis/precision.h"

#include "models/core/translate.h"

namespace ks {
namespace {

double sumOfKnown(double a, double b) {
    return isKnown(a) && isKnown(b) ? a + b : firstKnown(a, b);
}

PrecisionResult resultOf(const BenchmarkLog& log, const Rows& rows) {
    PrecisionResult result{&log.caseOf(log.measurements[rows.front()])};
    std::map<Index, int> repeats;
    for (const Row row : rows) {
        const Measurement& each = log.measurements[row];
        const QString& field = log.metricOf(each).name;
        result.cases = std::max(result.cases, ++repeats[each.metric]);
        if (field == PrecisionHeader::kJudgePassed) {
            result.casesPassed = sumOfKnown(result.casesPassed, each.value);
        } else if (field == PrecisionHeader::kWorstRatio) {
            result.worstRatio = std::fmax(result.worstRatio, each.value);
        } else if (field == PrecisionHeader::kStateRatio) {
            result.worstStateRatio = std::fmax(result.worstStateRatio, each.value);
        } else if (field == PrecisionHeader::kStatesChecked) {
            result.statesChecked = sumOfKnown(result.statesChecked, each.value);
        } else if (field == PrecisionHeader::kStatesFailing) {
            result.statesFailing = sumOfKnown(result.statesFailing, each.value);
        }
    }
    return result;
}

void addTo(PrecisionResult& total, const PrecisionResult& result) {
    total.cases += result.cases;
    total.casesPassed = sumOfKnown(total.casesPassed, result.casesPassed);
    total.worstRatio = std::fmax(total.worstRatio, result.worstRatio);
    total.statesChecked = sumOfKnown(total.statesChecked, result.statesChecked);
    total.statesFailing = sumOfKnown(total.statesFailing, result.statesFailing);
    total.worstStateRatio = std::fmax(total.worstStateRatio, result.worstStateRatio);
}

QStringList disagreementsOf(const PrecisionHeader& header,
                            const std::map<QString, PrecisionResult>& byProvider) {
    constexpr double kRounding = 1e-9;
    QStringList found;
    for (const auto& [provider, claimed] : header.claimed) {
        const auto own = byProvider.find(provider);
        for (const auto& [field, value] :
             (own != byProvider.end() ? own->second : PrecisionResult()).summaryFields()) {
            const auto claim = claimed.find(field);
            if (claim != claimed.end() && std::abs(claim->second - value) > kRounding * std::abs(value)) {
                found << Text::tr("%1 of %2 is %3 in the summary, but %4 by the rows")
                             .arg(field, provider, QString::number(claim->second, 'g', 10),
                                  QString::number(value, 'g', 10));
            }
        }
    }
    return found;
}

} // namespace

std::vector<std::pair<QString, double>> PrecisionResult::summaryFields() const {
    return {{"original_cases_passed", casesPassed},
            {"worst_original_benchmark_error_ratio", worstRatio},
            {"individual_states_checked", statesChecked},
            {"additional_individual_state_failures", statesFailing},
            {"max_individual_head_error_ratio", worstStateRatio}};
}

PrecisionSummary PrecisionSummary::of(const BenchmarkLog& log, const Rows& rows) {
    std::map<Index, Rows> byCase;
    for (const Row row : rows) {
        byCase[log.measurements[row].caseIndex];
    }
    bool isWhole = true;
    for (Row row = 0; row < log.measurements.size(); ++row) {
        if (const auto found = byCase.find(log.measurements[row].caseIndex); found != byCase.end()) {
            found->second.push_back(row);
        } else {
            isWhole = false;
        }
    }
    PrecisionSummary summary;
    for (const auto& [caseIndex, own] : byCase) {
        const PrecisionResult& result = summary.results.emplace_back(resultOf(log, own));
        addTo(summary.byProvider[result.own->provider], result);
    }
    summary.disagreements = isWhole ? disagreementsOf(log.precision, summary.byProvider) : QStringList();
    return summary;
}

} // namespace ks
