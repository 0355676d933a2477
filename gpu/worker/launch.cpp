#include "gpu/worker/launch.h"

#include "gpu/worker/runner_parcel.h"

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
    if (runner.isEmpty()) {
        runner = isHere(target) ? QStringList{ownRunner()}
                                : RunnerParcel::receiver(QString::fromStdString(target.python));
    }
    if (target.kind != Target::Kind::Local) {
        runner << "--heartbeat" << QString::number(target.patienceS);
    }
    return runner;
}

/// Removes an option in each of its spellings, and returns its last value, which is the one that counts.
QString takeOption(QStringList& options, const QRegularExpression& name) {
    QString value;
    for (qsizetype index = 0; (index = options.indexOf(name, index)) >= 0;) {
        value = name.match(options.takeAt(index)).captured("value");
        if (value.isEmpty() && index < options.size()) {
            value = options.takeAt(index);
        }
    }
    return value;
}

QStringList withGpuRequest(QStringList options) {
    static const QRegularExpression gres("^--gres(=(?<value>.*))?$");
    static const QRegularExpression namesGpu(R"((^|,)(gres[:/])?(gpu|shard|mps)\b)");
    static const QRegularExpression asksForGpus(R"((^| )(--gpus|-G|--tres-per-task[= ]\S*gres[:/]gpu))");
    // A second --gres would replace the user's.
    QStringList resources = takeOption(options, gres).split(u',', Qt::SkipEmptyParts);
    if (!resources.join(u',').contains(namesGpu) && !options.join(u' ').contains(asksForGpus)) {
        resources.removeAll("none");
        resources << "gpu:1";
    }
    return resources.isEmpty() ? options : options << "--gres=" + resources.join(u',');
}

} // namespace

Launch Launch::on(const Target& target, bool wantsGpu) {
    const bool bringsRunner = !isHere(target) && wordsOf(target.runner).isEmpty();
    if (target.kind != Target::Kind::Slurm) {
        return {runThere(target, runnerOn(target)), {}, bringsRunner};
    }
    static const QRegularExpression cluster("^(-M|--clusters?(=|$))(?<value>.*)$");
    const QString name = "kernelscope-" + QUuid::createUuid().toString(QUuid::Id128).left(12);
    QStringList options = wordsOf(target.srunOptions);
    QStringList removal{"scancel", "--name=" + name};
    if (const QString clusters = takeOption(options, cluster); !clusters.isEmpty()) {
        options << "--clusters=" + clusters;
        removal << options.last();
    }
    options = wantsGpu ? withGpuRequest(options) : options;
    // Here the last value counts.
    options << "--nodes=1" << "--ntasks=1" << "--job-name=" + name;
    return {runThere(target, QStringList{"srun"} + options + runnerOn(target)), runThere(target, removal),
            bringsRunner};
}

} // namespace ks
