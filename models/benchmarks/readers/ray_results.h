#pragma once

#include "models/benchmarks/readers/builder.h"

namespace ks {

/// The episode rewards of one iteration, in training or in evaluation.
struct RayRewards {
    double mean = kMissing;
    double least = kMissing;
    double most = kMissing;
    double geomean = kMissing;
    int leftOut = 0;

    /// Sets the geomean from a list as Python prints it.
    void poolList(std::string_view list);
};

/// What a trial reported after one iteration.
struct RayResult {
    int iteration = kNone;
    RayRewards train;
    RayRewards validation;
    double seconds = kMissing;
    double episodes = kMissing;
    std::optional<QString> checkpoint; ///< Ray 2 has this field, and leaves it empty without one.
    std::int64_t line = 0;
};

/// A field under every name that some version of Ray gives it. `phase` is empty or "evaluation/".
QStringList raySpellings(const QString& phase, const QString& name);

/// The lines of a result.json. A file that is absent has none, and one that is damaged gets warnings.
std::vector<RayResult> readRayResults(const QString& path, BenchmarkBuilder& builder);

} // namespace ks
