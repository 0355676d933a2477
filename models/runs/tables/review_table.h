#pragma once

#include "models/runs/analysis/doubts.h"
#include "models/table/table.h"

namespace ks {

/// A row for each candidate, in their order.
struct ReviewTable : Table {
    AnnotatedRunPointer run;
    std::shared_ptr<const std::vector<Candidate>> candidates;

    /// kNone if it is not listed.
    int rowOf(const QByteArray& kernel, const TaskId& task) const;
};

std::shared_ptr<const ReviewTable> makeReviewTable(const AnnotatedRunPointer& run,
                                                   std::vector<Candidate> candidates);

/// "12 kernels · 3 with reasons for doubt · 2 judged"
QString reviewCounts(const std::vector<Candidate>& candidates);
/// Its task, and its sample and turn where the run has several.
QString shortTurnName(const Episode& episode, int turn);
/// Empty for null.
Cell verdictCell(const Verdict* verdict);

} // namespace ks
