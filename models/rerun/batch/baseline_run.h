#pragma once

#include "models/rerun/batch/batch.h"

#include <QStringList>

namespace ks {

inline constexpr int kBaselineEntryVersion = 1;

struct BaselinePlan {
    QString tasksFolder; ///< It holds level1, level2 and so on, or is one level itself.
    int level = kNone;   ///< Only this one; or that of a folder whose name does not say.
    QString output;
    QStringList inputs; ///< What must not be written over.
    RerunSettings settings;
};

struct BaselineOutcome {
    struct Problem {
        QString task;
        double meanMs = kMissing;
        bool wasKept = false; ///< From the file as it was.
        QString failure;
    };

    std::vector<Problem> problems;
    QString device;

    bool hasTimes() const;
    QString summary() const;
    /// Each with its task.
    QStringList failures() const;
};

/// Times each reference, and writes the file anew after each. A file that it wrote under the same conditions
/// keeps its entries, so an interrupted call goes on where it stopped; any other is refused. `outcome` keeps
/// what was reached if it throws Error or Cancelled.
void measureBaseline(const BaselinePlan& plan, BaselineOutcome& outcome, const BatchControl& control);

} // namespace ks
