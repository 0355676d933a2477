#pragma once

#include "models/runs/review/text_findings.h"

namespace ks {

/// The `known` findings, which may be null, and those of the `episodes` that they lack. It reads their text
/// on all cores. Throws Error or Cancelled.
FindingsPointer studyEpisodes(const Run& run, const FindingsPointer& known,
                              std::span<const Episode* const> episodes, const QString& tasksFolder,
                              const std::function<void(double)>& onProgress = {},
                              const std::stop_token& stop = {});

} // namespace ks
