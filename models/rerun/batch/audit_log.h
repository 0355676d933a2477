#pragma once

#include "models/rerun/batch/audit_run.h"

/// An audit as a kernel_env log.
namespace ks {

inline constexpr int kAuditLogVersion = 1;
inline constexpr const char* kAuditVersionKey = "kernelscope_audit";

/// Which times stand as a turn's own: the GPU's, or those that compare with the audited log's.
enum class AuditClock : std::uint8_t { OfGpu, OfLog };

/// Turns keep their numbers: one that was not measured is not evaluated, and an episode without any is left
/// out. Reads the code again. Throws Error or Cancelled.
QByteArray auditLog(const AuditOutcome& outcome, const std::stop_token& stop = {},
                    const std::function<void(double)>& onProgress = {}, AuditClock clock = AuditClock::OfGpu);

/// Cuts a load of the audited log down to the same turns, so that the two sides of a comparison match.
std::function<RunPointer(const Run&)> cutToMeasured(const AuditOutcome& outcome);

} // namespace ks
