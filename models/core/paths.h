#pragma once

#include <QString>

#include <stop_token>

class QFileDevice;

namespace ks {

/// Absolute and clean. An empty path stays empty.
QString absolutePath(const QString& path);

/// Where the user's own file or folder of that name belongs.
QString configPath(const QString& name);

/// Call it right after the failure.
QString whyNotWritten(const QFileDevice& file);

/// The file keeps its old content unless all of the new is written. Throws Error or Cancelled.
void writeWhole(const QString& path, QByteArrayView content, const std::stop_token& stop = {});

} // namespace ks
