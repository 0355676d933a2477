// Runs a fuzz target over the files of a folder, for builds without libFuzzer.

#include "tests/fuzz/target.h"

#include <QDir>

#include <cstdio>

int main(int argc, char** argv) {
    const QFileInfoList cases =
        argc > 1 ? QDir(QFile::decodeName(argv[1])).entryInfoList(QDir::Files) : QFileInfoList();
    for (const QFileInfo& each : cases) {
        std::fprintf(stderr, "%s\n", qPrintable(each.fileName()));
        QFile file(each.filePath());
        if (!file.open(QIODevice::ReadOnly)) {
            return 1;
        }
        const QByteArray bytes = file.readAll();
        LLVMFuzzerTestOneInput(reinterpret_cast<const std::uint8_t*>(bytes.data()),
                               static_cast<std::size_t>(bytes.size()));
    }
    return cases.isEmpty() ? 1 : 0;
}
