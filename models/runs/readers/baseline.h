#pragma once

#include "models/runs/model/run.h"

#include <map>

namespace ks {

class Probe;

/// KernelBench's problem sizes grew in July 2025, mostly under the same names.
enum class ProblemVersion : std::uint8_t { Unknown, BeforeJuly2025, SinceJuly2025 };

/// What a run reveals about the problems and the machine that it was measured on.
struct RunEvidence {
    QStringList hardware;
    std::vector<TaskId> namedTasks; ///< Those that the log itself names.
    double latestUnixTime = kMissing;
};

/// For reading; empty if unknown.
BilingualText problemVersionOf(const RunEvidence& run);
/// Its dates show that KernelBench had tightened its tolerance by then.
bool isAfterToleranceChange(const RunEvidence& run);
bool showsProblemVersion(const TaskId& task);

/// Reference times from a KernelBench baseline file: level → "P_name.py" → {mean, hardware}.
class Baseline {
public:
    struct Entry {
        QString name;
        double milliseconds = kMissing;
        double stdMs = kMissing;
    };

    static bool recognises(const Probe& probe);
    /// Throws Error if the file is no baseline.
    static Baseline read(const QString& path);

    const Entry* find(const TaskId& task) const;
    std::vector<BaselineTime> times() const;
    /// Damage in the file itself.
    const std::vector<Warning>& warnings() const { return warnings_; }
    /// Reasons to think that this baseline does not belong to the run.
    BilingualTexts mismatches(const RunEvidence& run) const;
    /// Its hardware and problem version, and what the run gives no way to check.
    QString describe(const RunEvidence& run) const;

private:
    std::map<std::pair<int, int>, Entry> entries_;
    QStringList hardware_;
    ProblemVersion version_ = ProblemVersion::Unknown;
    std::vector<Warning> warnings_;
};

} // namespace ks
