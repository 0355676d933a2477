#pragma once

#include "gpu/protocol/request.h"
#include "gpu/protocol/result.h"
#include "models/runs/model/run.h"

namespace ks {

/// What a run's kernels are judged by: the rules of the evaluator that logged them, unless the user has set
/// others.
struct RunRules {
    static constexpr double kUsualTolerance = 1e-2;

    double tolerance = kUsualTolerance; ///< 0 for each task's own.
    QString precision = kTasksPrecision;
    QStringList allowedMeans; ///< Of kMeansKeys.
    bool isSetByUser = false;
    bool countsWorkloadsApart = false; ///< Each is a task of its own in the log. The user cannot set this.

    static RunRules ofLog(const RunInfo& info);
    /// The user's, or else the log's. Throws Error.
    static RunRules of(const RunInfo& info);
    /// The same for those who must go on without a store. They report its failure where they next write to
    /// it.
    static RunRules ofAnyway(const RunInfo& info);
    /// Remembers the user's, or with none forgets them. Throws Error.
    static void store(const RunInfo& info, const std::optional<RunRules>& rules);

    /// Its tolerance is meant for tasks that bring their own too. The usual one comes with any other rule
    /// that the user sets, and so is not.
    bool overridesTasks() const {
        return isSetByUser && (tolerance != kUsualTolerance || countsWorkloadsApart);
    }
    /// Fills in what the settings do not override.
    RerunSettings appliedTo(RerunSettings settings) const;
    /// It was made at this tolerance and precision.
    bool govern(const RerunResult& result) const;
    bool allowFindingsOf(const RerunResult& result) const;
    /// "tolerance 0.01 · fp16 · allows backend flags"
    QString text() const;

    bool operator==(const RunRules&) const = default;
};

/// "PyTorch's operators"
QString meansTitle(const QString& key);
QString toleranceTitle(double tolerance);
QString precisionTitle(const QString& precision);

} // namespace ks
