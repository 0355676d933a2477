#pragma once

#include "models/rerun/store/verdict_store.h"

/// Verdicts as a JSON file. docs/command-line.md gives the format.
namespace ks {

inline constexpr int kVerdictFileVersion = 1;

QByteArray verdictsAsJson(const StoredVerdicts& verdicts);
/// Throws Error, naming the first entry that is wrong.
StoredVerdicts readVerdictFile(const QString& path);
/// What to say after an import: a line, and one more for each disputed verdict.
QStringList importReport(const VerdictImport& import);

} // namespace ks
