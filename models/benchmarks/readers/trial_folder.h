#pragma once

#include "models/benchmarks/readers/builder.h"

class QDir;

namespace ks {

/// What progress.csv and result.json say about checkpoints.
struct CheckpointHints {
    bool numbersAreCounters = false; ///< As in Ray 2, where they are not iterations.
    std::map<int, int> iterations;   ///< By a checkpoint's number.
};

/// The number that ends a checkpoint's name or path; kNone if none does.
int checkpointNumber(const QString& name);

/// The training-model.json of the CompilerGym experiment that a trial is part of; empty if it is of none.
QString trainingModelOf(const QDir& trial);

/// Adds what lies beside progress.csv to the builder's last snapshot: checkpoints, the target, and test
/// results.
void readTrialFolder(const QDir& trial, CheckpointHints hints, BenchmarkBuilder& builder);

} // namespace ks
