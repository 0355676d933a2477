#pragma once

#include "models/rerun/store/verdict_store.h"
#include "models/runs/model/annotations.h"
#include "models/runs/model/run.h"

namespace ks {

/// With its re-runs, and the verdicts on its studied wins. It reads nothing.
RunPointer withAudit(Run run, RerunMarks reruns, const StoredVerdicts& verdicts, Numbers numbers);
/// With as much of its text studied as the verdicts need. Throws Error or Cancelled.
RunPointer studiedFor(const StoredVerdicts& verdicts, const RunPointer& run, const QString& tasksFolder,
                      const std::function<void(double)>& onProgress, const std::stop_token& stop);

/// With what the store holds now, studying what it must. Throws Error or Cancelled.
RunPointer withStoredAudit(const RunPointer& run, Numbers numbers, const QString& tasksFolder,
                           const std::function<void(double)>& onProgress = {},
                           const std::stop_token& stop = {});

} // namespace ks
