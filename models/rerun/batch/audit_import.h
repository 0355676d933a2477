#pragma once

#include "models/rerun/store/rerun_store.h"

#include <stop_token>

namespace ks {

struct ExportedAudit {
    std::vector<StoredRerun> reruns;
    std::set<TaskReference> tasks;
};

/// Throws Error or Cancelled.
ExportedAudit readAudit(const QString& path, const std::stop_token& stop = {});

struct AuditImport {
    int taken = 0;
    int offered = 0;

    QString sentence() const;
};

/// Adds an exported audit's results to the store: all of them or none. Throws Error or Cancelled.
AuditImport importAudit(const QString& path, const std::stop_token& stop = {});

} // namespace ks
