#pragma once

#include <QStringList>

/// Folders are recognised by the names in them, which compressing makes longer.
namespace ks {

/// `name` without .gz or .zst.
QString unpackedName(QString name);

/// `path`; or, if only that exists, the same with .gz or .zst.
QString storedPath(const QString& path);

/// The names in `folder` that fit a wildcard `pattern`, compressed or not. A file that is there in both ways
/// counts once.
QStringList storedNames(const QString& folder, const QString& pattern);

} // namespace ks
