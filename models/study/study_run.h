#pragma once

#include "models/review/study.h"
#include "models/run/audit.h"
#include "models/store/verdict_store.h"

namespace ks {

/// The run's own study, if it has one, with those of `episodes` that it lacks. It reads their text on all
/// cores. Throws Error or Cancelled.
std::shared_ptr<const Study> studyEpisodes(const Run& run, std::span<const Episode* const> episodes,
                                           const QString& tasksFolder,
                                           const std::function<void(double)>& onProgress = {},
                                           const std::stop_token& stop = {});

/// The episodes whose task has a verdict, which are all that withAudit needs to have been studied.
std::vector<const Episode*> episodesUnder(const Run& run, const StoredVerdicts& verdicts);
RunPointer withStudy(Run run, std::shared_ptr<const Study> study);
/// With its re-runs, and the verdicts on its studied wins. It reads nothing.
RunPointer withAudit(Run run, RerunMarks reruns, const StoredVerdicts& verdicts);
/// With what the store holds now, studying what it must. Throws Error or Cancelled.
RunPointer withStoredAudit(const RunPointer& run, const QString& tasksFolder,
                           const std::function<void(double)>& onProgress = {},
                           const std::stop_token& stop = {});

} // namespace ks
