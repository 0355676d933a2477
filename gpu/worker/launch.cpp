#include "gpu/worker/launch.h"

#include <QCoreApplication>
#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QUuid>

namespace ks {
namespace {

bool isHere(const Target& target) {
    return target.kind == Target::Kind::Local || target.host.empty();
}

QStringList wordsOf(const std::string& line) {
    return QProcess::splitCommand(QString::fromStdString(line));
}

/// The remote shell splits the command again. It is left to expand a leading ~/ and nothing else.
QString quoted(QString word) {
    const QString home = word.startsWith(u"~/") ? "~/" : "";
    return home + u'\'' + word.remove(0, home.size()).replace(u'\'', R"('\'')") + u'\'';
}

QStringList runThere(const Target& target, QStringList command) {
    if (isHere(target)) {
        return command.replaceInStrings(QRegularExpression("^~/"), QDir::homePath() + u'/');
    }
    std::ranges::transform(command, command.begin(), quoted);
    // The first value of an option counts, so the user's come first. Nobody could answer a prompt, and a
    // terminal would echo requests back.
    return QStringList{"ssh"} + wordsOf(target.sshOptions) +
           QStringList{"-T",
                       "-oBatchMode=yes",
                       "-oClearAllForwardings=yes",
                       "-oRemoteCommand=none",
                       "--",
                       QString::fromStdString(target.host),
                       command.join(u' ')};
}

QStringList runnerOn(const Target& target) {
    QStringList runner = wordsOf(target.runner);
    if (runner.isEmpty() && isHere(target)) {
        runner << qEnvironmentVariable("KERNELSCOPE_RUNNER",
                                       QCoreApplication::applicationDirPath() + "/kernelscope-runner");
    } else if (runner.isEmpty()) {
        // Only a login shell has the user's own programs on its PATH.
        runner << "sh" << "-c" << R"(PATH=$PATH:$HOME/.local/bin exec kernelscope-runner "$@")" << "sh";
    }
    if (target.kind != Target::Kind::Local) {
        runner << "--heartbeat" << QString::number(target.patienceS);
    }
    return runner;
}

} // namespace

Launch Launch::on(const Target& target, bool wantsGpu) {
    if (target.kind != Target::Kind::Slurm) {
        return {runThere(target, runnerOn(target))};
    }
    static const QRegularExpression asksForGpu("^(--gres|--gpus|-G)");
    const QString name = "kernelscope-" + QUuid::createUuid().toString(QUuid::Id128).left(12);
    QStringList options = wordsOf(target.srunOptions);
    if (wantsGpu && options.filter(asksForGpu).isEmpty()) {
        options << "--gres=gpu:1";
    }
    // Here the last value counts.
    options << "--nodes=1" << "--ntasks=1" << "--job-name=" + name;
    return {runThere(target, QStringList{"srun"} + options + runnerOn(target)),
            runThere(target, {"scancel", "--name=" + name})};
}

} // namespace ks
