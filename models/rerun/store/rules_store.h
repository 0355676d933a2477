#pragma once

#include <QStringList>

#include <optional>

/// The rules that the user has set for runs. Any thread or program may call these at any time. Both throw
/// Error.
namespace ks {

struct StoredRules {
    double tolerance = 0;
    QString precision;
    QStringList allowedMeans;
};

std::optional<StoredRules> storedRules(const QString& run);
/// With none, it removes them.
void storeRules(const QString& run, const std::optional<StoredRules>& rules);

} // namespace ks
