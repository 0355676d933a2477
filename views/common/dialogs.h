#pragma once

#include <QString>

#include <cstdint>
#include <functional>

class QWidget;

/// These return at once. No event loop nests, so their parent may close while they are open.
namespace ks {

enum class PathKind : std::uint8_t { Logs, File, Folder, NewFile, Program };

/// Calls `onChosen` for each path that the user picks.
void askForPath(QWidget* parent, PathKind kind, const QString& title, const QString& start,
                const std::function<void(const QString&)>& onChosen);

/// For a path that was typed, and may start with ~/.
QString withHomeSpeltOut(const QString& path);

void showError(QWidget* parent, const QString& title, const QString& message);

} // namespace ks
