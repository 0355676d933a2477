#include "models/core/paths.h"

#include "models/core/error.h"
#include "models/core/translate.h"

#include <QDir>
#include <QSaveFile>
#include <QStandardPaths>

#include <cerrno>

namespace ks {

QString absolutePath(const QString& path) {
    return path.isEmpty() ? path : QDir::cleanPath(QFileInfo(path).absoluteFilePath());
}

QString configPath(const QString& name) {
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/kernelscope/" + name;
}

QString whyNotWritten(const QFileDevice& file) {
    // Qt loses the cause where a write was cut short, as on a full disk.
    return file.isOpen() && errno != 0 ? qt_error_string(errno) : file.errorString();
}

void writeWhole(const QString& path, QByteArrayView content, const std::stop_token& stop) {
    QSaveFile file(path);
    const bool written = file.open(QIODevice::WriteOnly) &&
                         file.write(content.data(), content.size()) == content.size() && file.flush();
    throwIfCancelled(stop);
    if (!written || !file.commit()) {
        throw Error(Text::tr("Cannot write %1: %2.").arg(path, whyNotWritten(file)));
    }
}

} // namespace ks
