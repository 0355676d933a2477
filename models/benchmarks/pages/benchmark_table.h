#pragma once

#include "models/benchmarks/model/log.h"
#include "models/benchmarks/model/options.h"
#include "models/dashboard/dashboard.h"

#include <stop_token>

namespace ks {

class HistoryIndex;

/// A log, and what is worked out from it once for all choices of options.
struct LoadedBenchmark {
    BenchmarkPointer log;
    std::shared_ptr<const HistoryIndex> history;

    /// Throws Cancelled.
    static LoadedBenchmark of(BenchmarkPointer log, const std::stop_token& stop = {});
};

/// How one benchmark log, or two compared, are shown under some options: the table of the tree, and the
/// dashboards that follow from its rows. The window and the report both show it.
struct BenchmarkTable : Table {
    using MakeDashboard =
        std::function<Dashboard(const Rows& shown, const Rows& selected, const std::stop_token&)>;

    std::vector<LoadedBenchmark> loaded;
    std::vector<BenchmarkPointer> logs;
    BenchmarkOptions options; ///< With the choices made that were left to the log.
    QStringList providers;
    QStringList metrics;
    QStringList modes;

    QString rowsTitle;
    QString overviewTitle;
    QString detailTitle; ///< Empty if a selection has no dashboard.
    MakeDashboard makeOverview;
    MakeDashboard makeDetail;
    MakeDashboard makeAppendix; ///< More charts for a report. May be null.
    /// Tells a row from the others, also in the next benchmark table.
    std::function<QString(Row)> identity;
    Provenance origin;

    bool isComparison() const { return logs.size() == 2; }
    bool is(BenchmarkLog::Kind kind) const { return !isComparison() && logs.front()->kind == kind; }
    QString title() const;
    /// The same in the language of this thread. Throws Cancelled.
    std::shared_ptr<const BenchmarkTable> anew(const std::stop_token& stop) const;
    Provenance provenance(const QString& filter) const;
    /// With its provenance, or with the reason that it is empty. Throws Cancelled.
    Dashboard dashboard(const MakeDashboard& make, const QString& filter, const Rows& shown,
                        const Rows& selected, const std::stop_token& stop = {}) const;
};

using BenchmarkTablePointer = std::shared_ptr<const BenchmarkTable>;

/// Of one log, or of two. Throws Error for options that do not fit, or Cancelled.
BenchmarkTablePointer benchmarkTableOf(const std::vector<LoadedBenchmark>& logs,
                                       const BenchmarkOptions& options, const std::stop_token& stop = {});

/// A history shows one provider, metric and mode at a time, so a filter that names one chooses it.
BenchmarkOptions withChoicesOf(const QString& filter, BenchmarkOptions options);

} // namespace ks
