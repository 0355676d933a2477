#pragma once

#include "models/rerun/store/rerun_store.h"

#include <array>

namespace ks {

/// The bundled runs: two over the same tasks, and an agent's transcript.
inline constexpr std::array kSamplePaths{":/sample/sample-cuda.jsonl", ":/sample/sample-triton.jsonl",
                                         ":/sample/sample-agent.jsonl"};

inline bool isSample(const QString& path) {
    return path.startsWith(u":/");
}

/// For a bundled run, adds the re-runs that come with it. They stay out of the store, which holds only what
/// the user has measured or imported.
StoredReruns withSampleReruns(StoredReruns stored, const QString& runPath);

} // namespace ks
