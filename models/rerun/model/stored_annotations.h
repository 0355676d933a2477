#pragma once

#include "models/rerun/store/verdict_store.h"
#include "models/runs/review/text_findings.h"

namespace ks {

/// The verdicts that fall on the correct turns among `findings`. It reads nothing.
TurnVerdicts verdictsByTurn(const Run& run, const FindingsPointer& findings, const StoredVerdicts& verdicts);
/// The `known` findings, and as many more as the verdicts need. Throws Error or Cancelled.
FindingsPointer findingsFor(const StoredVerdicts& verdicts, const Run& run, const FindingsPointer& known,
                            const QString& tasksFolder, const std::function<void(double)>& onProgress,
                            const std::stop_token& stop);

/// With what the store holds now, studying what it must. Throws Error or Cancelled.
AnnotatedRunPointer withStoredAnnotations(const AnnotatedRun& run, Numbers numbers,
                                          const QString& tasksFolder,
                                          const std::function<void(double)>& onProgress = {},
                                          const std::stop_token& stop = {});

} // namespace ks
