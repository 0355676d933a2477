#pragma once

#include "models/benchmarks/model/log.h"
#include "models/core/csv/table.h"
#include "models/core/json/json_span.h"

#include <QHash>

namespace ks {

class JsonDocument;

/// Collects what a reader finds, and keeps each case and metric once.
class BenchmarkBuilder {
public:
    BenchmarkBuilder(BenchmarkLog start, std::stop_token stop,
                     std::function<void(double shareDone)> onProgress);

    BenchmarkLog& log() { return log_; }
    const std::stop_token& stop() const { return stop_; }
    /// Throws Cancelled.
    void reportProgress(double shareDone);

    Index caseOf(Case wanted);
    /// One with a known name and another unit is a metric of its own, and ends up with the unit in its name.
    /// One without a better way gets that of its quantity.
    Index metricOf(Metric wanted);
    /// Measurements and failures belong to the last snapshot that was begun.
    Snapshot& beginSnapshot(Snapshot snapshot);
    Index addCircumstances(Circumstances circumstances);
    /// One whose value its metric does not admit becomes a failure.
    void add(Measurement measurement);
    /// One without a name is called after its case and metric.
    void addFailure(FailedJob failure);

    void warn(Warning warning);
    /// How many more there were than are kept.
    int& warningsDropped() { return warningsDropped_; }
    CsvTable::Warn warnerFor(const QString& file);
    /// Reads one file among several, whose failure then costs only itself. Returns whether it was read.
    bool tolerate(const QString& file, const std::function<void()>& read);
    /// Hands the first value of a JSON file to `read`, and warns of any damage met. Throws Error.
    void readJson(const QString& file, const std::function<void(JsonDocument&, JsonSpan root)>& read);
    /// The same for a file that may be absent or unreadable.
    void readJsonIfPresent(const QString& file,
                           const std::function<void(JsonDocument&, JsonSpan root)>& read);

    /// Throws Error if there is nothing to show, and no prospect of it.
    BenchmarkPointer finish();

private:
    BenchmarkLog log_;
    std::stop_token stop_;
    std::function<void(double)> onProgress_; ///< May be null.
    QHash<QString, Index> cases_;
    QHash<std::pair<QString, QString>, Index> metrics_;
    int warningsDropped_ = 0;
    double shareReported_ = 0;
};

} // namespace ks
