#pragma once

#include "models/core/error.h"
#include "models/runs/readers/load_options.h"

namespace ks {

/// A folder holds several runs, and the user has to pick one.
class SeveralRuns : public Error {
public:
    SeveralRuns(const QString& folder, QStringList paths);
    const QStringList& paths() const { return paths_; }

private:
    QStringList paths_;
};

/// The file is a baseline, which goes with a run but is none.
class BaselineInsteadOfRun : public Error {
public:
    explicit BaselineInsteadOfRun(const QString& path);
};

/// The path holds a benchmark log, which has no episodes.
class BenchmarkInsteadOfRun : public Error {
public:
    explicit BenchmarkInsteadOfRun(const QString& path);
};

/// The file is JSON or a table, but of no format that is known. A mapping may open it.
class UnknownFormat : public Error {
public:
    using Error::Error;
};

struct BenchmarkLog;

/// Whether the log in a file or folder is a benchmark log and not a run. Throws Error if it is neither.
bool holdsBenchmark(const QString& path, const QString& mappingPath = {});

/// The key of the built-in format that recognises a file; empty if none does.
QString formatKeyOf(const QString& file, const std::stop_token& stop = {});

/// Reads the benchmark log in a file or folder. Several paths must be of one format that gathers. Progress
/// comes without a run. Throws Error or Cancelled.
std::shared_ptr<const BenchmarkLog> loadBenchmark(const QStringList& paths, const LoadControl& control = {});

/// Reads the run in a file or folder, whose format is told by content. Throws Error or Cancelled.
RunPointer loadRun(const QString& path, const LoadOptions& options = {}, const LoadControl& control = {});

/// The baseline files in the folder of the run at `path`.
QStringList baselinesBeside(const QString& path, const std::stop_token& stop);

/// A short name for the run at `path`: its folder's where the file's own says nothing.
QString runTitle(const QString& path);

} // namespace ks
