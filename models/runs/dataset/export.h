#pragma once

#include "models/runs/dataset/plan.h"
#include "models/runs/dataset/report.h"

namespace ks {

/// What can be refused before a log is read: a folder that has a set already or lies within one of `inputs`,
/// and Parquet without DuckDB. Throws Error.
void checkDatasetTarget(const DatasetPlan& plan, const QStringList& inputs);

/// Checks and writes a training set, whole or not at all. Throws DatasetRefused, Error or Cancelled.
DatasetReport exportDataset(
    DatasetPlan plan, const std::function<void(double)>& onProgress = [](double) {},
    const std::stop_token& stop = {});

/// What a stage is called unless the user names it: after its log, and unlike those `taken`.
QString usualStageName(const QString& path, const QStringList& taken);

} // namespace ks
