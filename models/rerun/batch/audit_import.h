#pragma once

#include <QString>

#include <stop_token>

namespace ks {

struct AuditImport {
    int taken = 0;
    int offered = 0;

    QString sentence() const;
};

/// Adds an exported audit's results to the store: all of them or none. Throws Error or Cancelled.
AuditImport importAudit(const QString& path, const std::stop_token& stop = {});

} // namespace ks
