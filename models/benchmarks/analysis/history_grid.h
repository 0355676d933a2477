#pragma once

#include "models/benchmarks/analysis/history_index.h"
#include "models/benchmarks/model/options.h"

namespace ks {

/// One series in one snapshot, held against its reference.
struct HistoryCell {
    enum class Status : std::uint8_t {
        NotMeasured,
        Failed,
        NoReference,
        IsReference,
        OtherGpu,
        OtherConfig,
        Compared
    };

    Pooled pooled;
    Status status = Status::NotMeasured;
    Change change = Change::Same;
    double share = kMissing; ///< The relative change, if it was compared.

    bool is(Change wanted) const { return status == Status::Compared && change == wanted; }
    /// The name in filters.
    const char* key() const;
};

/// A series whose newest comparable snapshot is worse than its reference.
struct Regression {
    int newest = kNone;
    int began = kNone;    ///< The first of the unbroken run of comparable snapshots that are worse.
    int lastGood = kNone; ///< The comparable one before that.
    HistoryCell cell;
    double controlShare = kMissing; ///< The change of unrelated providers between the same two snapshots.
};

struct HistoryLine {
    const HistorySeries* series = nullptr;
    const Case* own = nullptr; ///< Its newest among the columns.
    Index kernel = 0;
    int newest = kNone; ///< The last column that has its value or its failure.
    int referenceSnapshot = kNone;
    Pooled reference;
    std::optional<Regression> regression;
};

/// The table of kernels by snapshots, for one choice of controls.
class HistoryGrid {
public:
    /// Takes the series that are wanted and have a value in some column. Throws Error if the reference names
    /// no snapshot.
    HistoryGrid(std::shared_ptr<const HistoryIndex> index, BenchmarkOptions options,
                const std::function<bool(const HistorySeries&)>& isWanted, const std::stop_token& stop = {});

    const HistoryIndex& index() const { return *index_; }
    const BenchmarkLog& log() const { return index_->log(); }
    const BenchmarkOptions& options() const { return options_; }
    const Snapshot& snapshot(int index) const { return log().snapshots[static_cast<std::size_t>(index)]; }
    /// The commits, the releases or both, oldest first.
    const std::vector<int>& listed() const { return listed_; }
    /// The last of those that could be read, oldest first.
    const std::vector<int>& columns() const { return columns_; }
    /// By kernel; within one, the configs that are still measured come first, each from its smallest size.
    const std::vector<HistoryLine>& lines() const { return lines_; }

    HistoryCell cell(const HistoryLine& line, int snapshot) const;
    /// "the golden commits", or the like.
    QString referenceTitle() const;

private:
    void chooseReference(HistoryLine& line, const Pooled& newest);
    std::optional<Regression> findRegression(const HistoryLine& line) const;
    double controlShare(const HistoryLine& line, int snapshot) const;
    void sortLines();

    std::shared_ptr<const HistoryIndex> index_;
    BenchmarkOptions options_;
    int chosenReference_ = kNone;
    std::map<QString, int> snapshotOfGolden_;
    std::vector<int> listed_;
    std::vector<int> columns_;
    std::vector<HistoryLine> lines_;
};

/// The regressed sizes of one kernel, mode, metric and config.
struct KernelRegression {
    const HistoryLine* line = nullptr; ///< Of the size that regressed most.
    Regression worst;
    int regressedSizes = 0;
    int sizes = 0;
};

/// Among the lines at `rows`, largest first.
std::vector<KernelRegression> largestRegressions(const HistoryGrid& grid, const Rows& rows);

} // namespace ks
