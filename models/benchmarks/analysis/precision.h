#pragma once

#include "models/benchmarks/analysis/pooling.h"

namespace ks {

/// One provider's fields for one family and batch size; or, recomputed, for all of them.
struct PrecisionResult {
    const Case* own = nullptr;
    int cases = 0;
    double casesPassed = kMissing;
    double worstRatio = kMissing;
    double statesChecked = kMissing;
    double statesFailing = kMissing;
    double worstStateRatio = kMissing;

    /// Its values under the names that a file's own summary gives them.
    std::vector<std::pair<QString, double>> summaryFields() const;
};

struct PrecisionSummary {
    std::vector<PrecisionResult> results; ///< In the log's order.
    std::map<QString, PrecisionResult> byProvider;
    /// Where the file's own summary differs. Empty under a filter that leaves cases out.
    QStringList disagreements;

    /// Takes every field of the cases that `rows` touch, since one field alone cannot count failures.
    static PrecisionSummary of(const BenchmarkLog& log, const Rows& rows);
};

} // namespace ks
