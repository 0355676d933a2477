#pragma once

#include "gpu/protocol/target.h"

#include <QStringList>

namespace ks {

/// The commands that start a runner on a target. They hold only what the user wrote: sources travel on
/// the runner's input.
struct Launch {
    QStringList command;
    /// Removes a Slurm job that outlived the command; empty for other targets.
    QStringList removal;
    /// The command starts the receiver of a RunnerParcel.
    bool bringsRunner = false;

    /// Each call names its Slurm job differently.
    static Launch on(const Target& target, bool wantsGpu);
};

} // namespace ks
