#pragma once

#include "models/readers/format.h"

#include <QDir>

#include <span>
#include <stop_token>

namespace ks {

/// Where a log is, and what it is.
struct Location {
    QString path;
    const Format* format = nullptr;
    QStringList files;
};

/// Finds the one log in a file or folder, by content. Throws Error or Cancelled.
Location locate(const QString& path, const std::stop_token& stop);

/// Those that `locate` tries, in order.
std::span<const Format* const> allFormats();

/// In natural order.
QFileInfoList entriesOf(const QString& folder, QDir::Filters kind);

} // namespace ks
