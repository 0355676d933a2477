#pragma once

#include "models/runs/analysis/comparison.h"

#include <stop_token>

/// These read text from the log. Where that fails they say why in its place. They throw Cancelled.
namespace ks {

/// Each turn with its feedback, diff, code and reply. Once `room` bytes are used, it says that it stops.
QString episodeHtml(const AnnotatedRun& run, const Episode& episode, const QString& name, qsizetype room,
                    const std::stop_token& stop);

/// The diff of A's best kernel and B's.
QString bestKernelsHtml(const RunComparison& comparison, const PairedTask& task, const std::stop_token& stop);

} // namespace ks
