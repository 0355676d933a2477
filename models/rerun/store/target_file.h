#pragma once

#include "gpu/protocol/target.h"

#include <QString>

#include <vector>

/// The user's targets, which the window and the command line share. docs/installing.md has the keys. All of
/// it throws Error.
namespace ks {

inline constexpr int kTargetFileVersion = 1;
inline constexpr const char* kLocalTargetName = "local";

QString targetFilePath();
/// This machine comes first, also where nothing is saved.
std::vector<Target> savedTargets();
Target savedTarget(const QString& name);
/// A file that cannot be read is left as it is.
void saveTargets(const std::vector<Target>& targets);
QByteArray targetsAsJson(const std::vector<Target>& targets);

} // namespace ks
