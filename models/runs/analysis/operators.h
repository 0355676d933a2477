#pragma once

#include "models/runs/analysis/summary.h"
#include "models/runs/model/annotated_run.h"
#include "models/table/table.h"

namespace ks {

/// The episodes whose task uses one of PyTorch's operators. An episode counts for each of its own.
struct OperatorGroup {
    QString name;
    int episodes = 0;
    int correct = 0;
    double faster = kMissing; ///< As in the funnel.
    Summary::Speedup speedup;
};

/// The largest first.
std::vector<OperatorGroup> groupByOperator(Episodes episodes);
TablePointer operatorTable(std::vector<OperatorGroup> groups);
Column operatorColumn(const AnnotatedRunPointer& run);

} // namespace ks
