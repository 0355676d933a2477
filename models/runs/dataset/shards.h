#pragma once

#include "models/runs/dataset/validation.h"

namespace ks {

/// Writes the records below `folder`, which is one of our own, a shard at a time. Throws Error or Cancelled.
std::vector<DatasetReport::Shard> writeShards(const DatasetPlan& plan, std::span<const Pick> picks,
                                              const QString& folder,
                                              const std::function<void(double)>& onProgress,
                                              const std::stop_token& stop);

} // namespace ks
