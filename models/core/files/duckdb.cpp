#include "models/core/files/duckdb.h"

#include "models/core/bilingual_text.h"
#include "models/core/format.h"
#include "models/core/strings.h"

#include <QCoreApplication>
#include <QDir>
#include <QProcess>
#include <QScopeGuard>
#include <QSettings>
#include <QStandardPaths>

namespace ks {
namespace {

// Without these it may fetch extensions from the network, and spill into the folder that it runs in.
constexpr auto kPreamble = "SET autoinstall_known_extensions = false; SET temp_directory = ''; ";

BilingualText reasonOf(QProcess& process) {
    constexpr int kLongest = 300;
    const QString said = QString::fromUtf8(process.readAllStandardError())
                             .remove("-- Loading resources from " + QProcess::nullDevice())
                             .trimmed()
                             .section(u'\n', 0, 0);
    if (!said.isEmpty()) {
        return BilingualText::verbatim(
            excerpt(QString(said).remove(" '/dev/stdin'").remove(" \"/dev/stdin\""), kLongest));
    }
    return process.exitStatus() == QProcess::CrashExit
               ? BilingualText::tr("it was killed, perhaps for lack of memory")
               : BilingualText::tr("it exited with status %1").arg(process.exitCode());
}

} // namespace

QString findDuckDb() {
    const QSettings settings(QSettings::IniFormat, QSettings::UserScope, "kernelscope", "kernelscope");
    QString chosen = qEnvironmentVariable("KERNELSCOPE_DUCKDB");
    chosen = chosen.isEmpty() ? settings.value(kDuckDbSetting).toString() : chosen;
    const QString name = chosen.contains(u'/') ? QFileInfo(chosen).absoluteFilePath() : chosen;
    QString found = QStandardPaths::findExecutable(orElse(name, "duckdb"));
    if (found.isEmpty() && chosen.isEmpty()) {
        found = QStandardPaths::findExecutable(
            "duckdb", {QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../duckdb/bin")});
    }
    if (!found.isEmpty()) {
        return found;
    }
    const BilingualText lack =
        chosen.isEmpty()
            ? BilingualText::tr("Parquet needs the DuckDB program, which is not on PATH.")
            : BilingualText::tr("Parquet needs the DuckDB program, and %1 is not a program.").arg(chosen);
    throw DuckDbMissing(lack.then(BilingualText::tr(
        "Install it with \"conda install -c conda-forge duckdb-cli\" or from duckdb.org. Then put it "
        "on PATH, choose it in the settings, or set KERNELSCOPE_DUCKDB to it.")));
}

void runDuckDb(const DuckDbJob& job, const std::stop_token& stop) {
    constexpr int kPollMs = 50;
    QProcess process;
    process.setWorkingDirectory(job.folder);
    process.setStandardInputFile(job.input.isEmpty() ? QProcess::nullDevice() : job.input);
    // The empty file stands in for the user's ~/.duckdbrc, which could change the output.
    process.start(findDuckDb(),
                  {"-init", QProcess::nullDevice(), "-batch", "-bail", "-c", kPreamble + job.sql});
    const auto end = qScopeGuard([&] {
        process.kill();
        process.waitForFinished(-1);
    });
    if (!process.waitForStarted(-1)) {
        throw Error(BilingualText::tr("Cannot start %1: %2.").arg(process.program(), process.errorString()));
    }
    for (bool isRunning = true; isRunning;) {
        process.waitForReadyRead(kPollMs);
        isRunning = process.state() != QProcess::NotRunning;
        throwIfCancelled(stop);
        const QByteArray output = process.readAllStandardOutput();
        if (job.onOutput && !job.onOutput({output.constData(), static_cast<std::size_t>(output.size())})) {
            return;
        }
    }
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0) {
        throw Error(job.failure.arg(job.subject, reasonOf(process)));
    }
}

} // namespace ks
