#include "gpu/worker/runner_parcel.h"

#include "gpu/protocol/json_line.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDirIterator>

#include <sys/utsname.h>

namespace ks {
namespace {

constexpr auto kReceiver = "lib/kernelscope/harness/receive.py";

std::string checksumOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().toStdString();
}

} // namespace

QString ownRunner() {
    return qEnvironmentVariable("KERNELSCOPE_RUNNER",
                                QCoreApplication::applicationDirPath() + "/kernelscope-runner");
}

RunnerParcel RunnerParcel::pack() {
    const QString runner = QFileInfo(ownRunner()).canonicalFilePath();
    const QDir prefix(QDir::cleanPath(runner + "/../.."));
    QMap<QString, QString> paths{{"bin/kernelscope-runner", runner}};
    // In a build folder the harness is a link.
    for (QDirIterator found(prefix.filePath("lib/kernelscope"), {"*.py", "*.h", "kernelscope-*.so"},
                            QDir::Files, QDirIterator::Subdirectories | QDirIterator::FollowSymlinks);
         !runner.isEmpty() && found.hasNext();) {
        const QString path = found.next();
        paths[prefix.relativeFilePath(path)] = path;
    }
    RunnerParcel parcel;
    for (const auto& [name, path] : paths.asKeyValueRange()) {
        QFile file(path);
        if (!paths.contains(kReceiver) || !file.open(QFile::ReadOnly)) {
            return {};
        }
        parcel.files_[name] = file.readAll();
    }
    return parcel;
}

QStringList RunnerParcel::receiver(const QString& chosenPython) {
    // One line, since csh allows no other. The chosen Python comes second: it may be a container's.
    const QString script =
        R"sh(for each in python3 "$0" python; do command -v "$each" >/dev/null && )sh"
        R"sh(exec "$each" -I -c "import json; exec(json.loads(input()))" "$@"; done; )sh"
        R"sh(echo "It has no Python on its PATH. Name one that has PyTorch." >&2; exit 1)sh";
    return {"sh", "-c", script, chosenPython.isEmpty() ? "python" : chosenPython};
}

std::string RunnerParcel::offer() const {
    constexpr std::size_t kDigitsInName = 16;
    WireJson checksums;
    for (const auto& [name, bytes] : files_.asKeyValueRange()) {
        checksums[name.toStdString()] = checksumOf(bytes);
    }
    const std::string whole = checksumOf(QByteArray::fromStdString(lineOf(checksums)));
    utsname system{};
    uname(&system);
    return lineOf(files_[kReceiver].toStdString()) +
           lineOf({{"name", KERNELSCOPE_VERSION "-" + whole.substr(0, kDigitsInName)},
                   {"processor", std::data(system.machine)},
                   {"checksums", checksums}});
}

std::string RunnerParcel::contents() const {
    WireJson packed;
    for (const auto& [name, bytes] : files_.asKeyValueRange()) {
        packed[name.toStdString()] = qCompress(bytes).toBase64().toStdString();
    }
    return lineOf(packed);
}

} // namespace ks
