#pragma once

#include "models/benchmarks/analysis/pooling.h"

namespace ks {

struct MetricSummary {
    Metric metric;
    int count = 0;
    double least = kMissing;
    double most = kMissing;
    double mean = kMissing;
    Geomean geomean;
};

/// For each metric that the rows have, in the log's order. It pools all rows, repeats included.
std::vector<MetricSummary> summariseMetrics(const BenchmarkLog& log, const Rows& rows);

} // namespace ks
