#pragma once

#include "models/benchmark/log.h"
#include "models/benchmark/options.h"
#include "models/boards/board.h"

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
/// boards that follow from its rows. The window and the report both show it.
struct Presentation : Table {
    using MakeBoard = std::function<Board(const Rows& shown, const Rows& selected, const std::stop_token&)>;

    std::vector<LoadedBenchmark> loaded;
    std::vector<BenchmarkPointer> logs;
    BenchmarkOptions options; ///< With the choices made that were left to the log.
    QStringList providers;
    QStringList metrics;
    QStringList modes;

    QString rowsTitle;
    QString overviewTitle;
    QString detailTitle; ///< Empty if a selection has no board.
    MakeBoard makeOverview;
    MakeBoard makeDetail;
    MakeBoard makeAppendix; ///< More charts for a report. May be null.
    /// Tells a row from the others, also in the next presentation.
    std::function<QString(Row)> identity;
    Provenance origin;

    bool isComparison() const { return logs.size() == 2; }
    bool is(BenchmarkLog::Kind kind) const { return !isComparison() && logs.front()->kind == kind; }
    QString title() const;
    /// The same in the language of this thread. Throws Cancelled.
    std::shared_ptr<const Presentation> anew(const std::stop_token& stop) const;
    Provenance provenance(const QString& filter) const;
    /// With its provenance, or with the reason that it is empty. Throws Cancelled.
    Board board(const MakeBoard& make, const QString& filter, const Rows& shown, const Rows& selected,
                const std::stop_token& stop = {}) const;
};

using PresentationPointer = std::shared_ptr<const Presentation>;

/// Of one log, or of two. Throws Error for options that do not fit, or Cancelled.
PresentationPointer present(const std::vector<LoadedBenchmark>& logs, const BenchmarkOptions& options,
                            const std::stop_token& stop = {});

/// A history shows one provider, metric and mode at a time, so a filter that names one chooses it.
BenchmarkOptions withChoicesOf(const QString& filter, BenchmarkOptions options);

} // namespace ks
