#pragma once

#include <QStringList>

#include <stop_token>

namespace ks {

/// Throws Error if writing `path` could harm one of `inputs`, which are logs, run folders and baselines.
void checkOutput(const QString& path, const QStringList& inputs);

/// Writes whole or not at all, and never over an input. Throws Error or Cancelled.
void writeOutput(const QString& path, QByteArrayView content, const QStringList& inputs,
                 const std::stop_token& stop = {});

} // namespace ks
