#pragma once

#include "models/core/json/json_span.h"
#include "models/runs/readers/run_builder.h"

namespace ks {

/// One of Nsight Compute's numbers, in a unit that does not depend on its size.
struct NsightFigure {
    QString key; ///< Its name and unit, as in achieved_occupancy_pct.
    QString unit;
    double value = kMissing;

    static NsightFigure of(const QString& name, const QString& unit, double value);
};

/// Every number of Nsight Compute's sections, written as {section: {name: {unit, value}}}. Each gets a
/// metric.
MetricValues nsightMetrics(JsonSpan sections, RunBuilder& builder);

} // namespace ks
