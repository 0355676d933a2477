#pragma once

#include "app/commands/options.h"
#include "gpu/protocol/request.h"

namespace ks {

/// Where and how to measure, as typed. They amend the saved target that `name` gives.
struct TargetOptions {
    QString name;
    Target changes;
    bool usesSlurm = false;
    std::optional<bool> isUnconfined;
    int patienceS = kNone;
    RerunSettings measuring; ///< Without its target.

    /// Throws Error or WrongCall.
    RerunSettings settings() const;
};

void addTargetOptions(CLI::App& app, TargetOptions& options);
/// Those of the target too.
void addMeasuringOptions(CLI::App& app, TargetOptions& options);

} // namespace ks
