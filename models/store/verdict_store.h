#pragma once

#include "models/run/audit.h"

/// Verdicts in the store. Any thread or program may call these at any time. All throw Error.
namespace ks {

/// It holds for the same code at the same task, in any run.
struct StoredVerdict {
    QByteArray kernel; ///< See Win::kernel.
    QString task;
    Judgement judgement;

    bool operator==(const StoredVerdict&) const = default;
};
using StoredVerdicts = std::vector<StoredVerdict>;

/// Logs name one task in several ways: with or without its level, its number or its name.
bool isSameTask(const TaskId& a, const TaskId& b);

/// What a change did to the store.
struct VerdictChange {
    StoredVerdicts removed;
    StoredVerdicts added;

    VerdictChange reversed() const { return {added, removed}; }
};

/// Oldest first.
StoredVerdicts storedVerdicts();
/// Replaces the kernel's verdict, or with none removes it.
VerdictChange storeVerdict(const QByteArray& kernel, const QString& task,
                           const std::optional<Judgement>& judgement);
/// All or none. Where a kernel already has a verdict, the newer one stays.
VerdictChange mergeVerdicts(const StoredVerdicts& verdicts);
/// For undo and redo.
void applyChange(const VerdictChange& change);

} // namespace ks
