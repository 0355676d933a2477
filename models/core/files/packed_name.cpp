#include "models/core/files/packed_name.h"

#include <QDir>

#include <array>

namespace ks {
namespace {

constexpr std::array kSuffixes{QStringView(u".gz"), QStringView(u".zst")};

} // namespace

QString unpackedName(QString name) {
    for (const QStringView suffix : kSuffixes) {
        if (name.endsWith(suffix)) {
            name.chop(suffix.size());
            break;
        }
    }
    return name;
}

QString storedPath(const QString& path) {
    if (QFile::exists(path)) {
        return path;
    }
    for (const QStringView suffix : kSuffixes) {
        if (QString packed = path + suffix.toString(); QFile::exists(packed)) {
            return packed;
        }
    }
    return path;
}

QStringList storedNames(const QString& folder, const QString& pattern) {
    QStringList patterns{pattern};
    for (const QStringView suffix : kSuffixes) {
        patterns << pattern + suffix.toString();
    }
    const QDir dir(folder);
    QStringList names = dir.entryList(patterns, QDir::Files, QDir::NoSort);
    names.removeIf([&](const QString& name) {
        const QString plain = unpackedName(name);
        return plain != name && storedPath(dir.filePath(plain)) != dir.filePath(name);
    });
    return names;
}

} // namespace ks
