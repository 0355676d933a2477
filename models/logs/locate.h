#pragma once

#include "models/core/bilingual_text.h"
#include "models/core/log_format.h"

#include <QDir>

#include <memory>
#include <span>
#include <stop_token>

namespace ks {

struct Mapping;

/// Where a log is, and what it is.
struct Location {
    QString path;
    const Format* format = nullptr;
    QStringList files;
    std::shared_ptr<const Mapping> mapping; ///< Set in place of a format.
    bool hasTables = false;                 ///< Some of the files that the mapping reads are CSV.
    BilingualTexts warnings;

    bool isBenchmark() const { return format != nullptr && format->readBenchmark != nullptr; }
};

/// Finds the one log in a file or folder, by content. The mapping in `mappingPath`, if there is one, goes
/// before every format. Throws Error or Cancelled.
Location locate(const QString& path, const QString& mappingPath, const std::stop_token& stop);

/// Those that `locate` tries, in order.
std::span<const Format* const> allFormats();

/// In natural order.
QFileInfoList entriesOf(const QString& folder, QDir::Filters kind);

} // namespace ks
