#pragma once

#include "models/runs/model/annotated_run.h"

/// Verdicts in the store. Any thread or program may call these at any time. All throw Error.
namespace ks {

/// It holds for the same code at the same task, in any run.
struct StoredVerdict {
    QByteArray kernel; ///< See Win::kernel.
    QString task;
    Verdict verdict;
    bool isRemoved = false; ///< Only its time is left, so that an import cannot bring it back.

    bool operator==(const StoredVerdict&) const = default;
};
using StoredVerdicts = std::vector<StoredVerdict>;

/// What a change did to the store.
struct VerdictChange {
    StoredVerdicts removed;
    StoredVerdicts added;

    VerdictChange reversed() const { return {added, removed}; }
};

/// Oldest first, without those that were removed.
StoredVerdicts storedVerdicts();

struct KernelAtTask {
    QByteArray kernel;
    QString task;

    bool operator==(const KernelAtTask&) const = default;
};

/// What to change about a verdict. The rest stays as the store has it, whoever wrote that.
struct VerdictEdit {
    std::optional<Verdict::Kind> kind; ///< Without one, a new verdict is unsure.
    std::optional<QString> note;
    /// The note that the user meant to replace. If the store has another by now, both are kept.
    std::optional<QString> noteSeen;
    bool removes = false;
};

/// All or none.
VerdictChange editVerdicts(const std::vector<KernelAtTask>& kernels, const VerdictEdit& edit);

struct VerdictImport {
    VerdictChange change;
    int offered = 0;
    int taken = 0;
    int stayRemoved = 0;
    StoredVerdicts disputed; ///< Where the file and the store disagreed: the verdict that stands now.
};

/// All or none. Of two verdicts on one kernel, or a verdict and its removal, the newer stands. It keeps the
/// notes of both.
VerdictImport mergeVerdicts(const StoredVerdicts& verdicts);

/// For undo and redo. It changes nothing, and returns false, if one of its verdicts has been changed since.
bool applyChange(const VerdictChange& change);

} // namespace ks
