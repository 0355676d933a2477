#pragma once

#include "models/runs/review/text_findings.h"

namespace ks {

/// The run's own study, if it has one, with those of `episodes` that it lacks. It reads their text on all
/// cores. Throws Error or Cancelled.
std::shared_ptr<const TextFindings> studyEpisodes(const Run& run, std::span<const Episode* const> episodes,
                                                  const QString& tasksFolder,
                                                  const std::function<void(double)>& onProgress = {},
                                                  const std::stop_token& stop = {});

RunPointer withStudy(Run run, std::shared_ptr<const TextFindings> study);

} // namespace ks
