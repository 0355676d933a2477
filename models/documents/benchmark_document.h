#pragma once

#include "models/benchmarks/pages/benchmark_table.h"
#include "models/documents/document.h"
#include "models/logs/open_log.h"

#include <QTimer>

namespace ks {

/// A benchmark log in a tab, or two compared. It loads in the background, and reads results and trials again
/// when they change.
class BenchmarkDocument : public Document {
    Q_OBJECT

public:
    /// The paths of one log, or of each of two. It starts loading at once. `opened` is empty, or has
    /// a log for each source.
    BenchmarkDocument(std::vector<QStringList> sources, BenchmarkOptions options,
                      std::vector<OpenedLog> opened = {});

    void reload() { startLoad({}); }
    void cancelLoad();
    void setOptions(const BenchmarkOptions& options);
    void swapSides();
    /// The rows that the detail dashboard is about.
    void setSelection(Rows rows);

    const std::vector<QStringList>& sources() const { return sources_; }
    /// As chosen; those of the benchmark table are as applied.
    const BenchmarkOptions& options() const { return options_; }
    bool isLoading() const { return isLoading_; }
    double shareLoaded() const { return shareLoaded_; }
    bool isFollowing() const { return watch_.isActive(); }
    /// Why the last load, or the last choice of options, is not on show. Empty if it is.
    QString problem() const { return loadProblem_.isEmpty() ? optionsProblem_ : loadProblem_; }

    /// The one that the model's rows index; null before the first.
    BenchmarkTablePointer benchmarkTable() const;
    const DashboardPointer& overview() const { return overview_; }
    const DashboardPointer& detail() const { return detail_; }

Q_SIGNALS:
    void stateChanged();
    void overviewChanged();
    void detailChanged();

private:
    void startLoad(std::vector<OpenedLog> opened);
    /// `stampBefore` is that of the files when they were last read, to read them only if it has changed.
    LatestJob::Work loading(std::optional<std::size_t> stampBefore, std::vector<OpenedLog> opened = {});
    void adopt(std::vector<LoadedBenchmark> logs);
    void failLoad(const QString& message);
    void failOptions(const QString& message);
    void makeTable();
    void updateOverview();
    void updateDetail();

    std::vector<QStringList> sources_;
    BenchmarkOptions options_;
    BenchmarkOptions requested_;
    std::vector<LoadedBenchmark> logs_;
    std::size_t stamp_ = 0;
    bool isLoading_ = false;
    double shareLoaded_ = 0;
    QString loadProblem_;
    QString optionsProblem_;
    Rows selection_;
    DashboardPointer overview_;
    DashboardPointer detail_;
    QTimer watch_;
    LatestJob loadJob_{this};
    LatestJob tableJob_{this};
    LatestJob overviewJob_{this};
    LatestJob detailJob_{this};
};

} // namespace ks
