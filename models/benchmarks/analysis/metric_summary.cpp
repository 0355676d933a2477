#include "models/benchmarks/analysis/metric_summary.h"

#include "models/core/statistics.h"

#include <algorithm>

namespace ks {

std::vector<MetricSummary> summariseMetrics(const BenchmarkLog& log, const Rows& rows) {
    std::vector<std::vector<double>> byMetric(log.metrics.size());
    for (const Row row : rows) {
        byMetric[log.measurements[row].metric].push_back(log.measurements[row].value);
    }
    std::vector<MetricSummary> summaries;
    for (std::size_t index = 0; const std::vector<double>& values : byMetric) {
        const Metric& metric = log.metrics[index++];
        if (!values.empty()) {
            const auto [least, most] = std::ranges::minmax(values);
            summaries.push_back(
                {metric, static_cast<int>(values.size()), least, most, mean(values), Geomean::of(values)});
        }
    }
    return summaries;
}

} // namespace ks
