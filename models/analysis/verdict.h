#pragma once

#include "models/analysis/comparison.h"

namespace ks {

/// One sentence on whether B beat A, or on a re-run.
struct Verdict {
    enum class Result : std::uint8_t { Unknown, Unclear, ABetter, BBetter };

    Result result = Result::Unknown;
    QString finding;  ///< The sentence up to its colon.
    QString evidence; ///< The rest.
    QString method;
    bool isAlarm = false;

    QString sentence() const { return finding + u' ' + evidence; }
    /// The name in JSON.
    const char* key() const;
};

/// Fewer tasks than this all point one way by chance more than one time in twenty, however narrow
/// their bootstrap interval.
inline constexpr int kFewestTasks = 6;

Verdict correctnessVerdict(const RunComparison& comparison);
Verdict speedVerdict(const RunComparison& comparison);

} // namespace ks
