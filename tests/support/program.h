#pragma once

#include "tests/support/logs.h"

#include <QJsonDocument>
#include <QProcess>

namespace ks::test {

struct ProgramResult {
    int status = -1;
    QString out;
    QString err;

    QJsonDocument json() const { return QJsonDocument::fromJson(out.toUtf8()); }
};

/// Runs the real program in a folder, with no display in a locale that has decimal commas, and for a reader
/// of Chinese.
inline ProgramResult runProgram(const Folder& folder, const QString& arguments) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        environment.remove(name);
    }
    environment.insert("LOCPATH", TEST_LOCALES);
    environment.insert("LC_ALL", "de_DE.UTF-8");
    environment.insert("LANGUAGE", "zh_CN");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder.path());
    process.start(KERNELSCOPE_PROGRAM, QProcess::splitCommand(arguments));
    const bool ended = process.waitForFinished() && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace ks::test
