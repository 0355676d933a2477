#include "gpu/worker/runner_link.h"

#include "gpu/protocol/request.h"

#include <sys/prctl.h>
#include <unistd.h>

#include <csignal>

namespace ks {
namespace {

using namespace std::chrono_literals;

constexpr int kBeatsOfPatience = 6;
constexpr qsizetype kMostQuoted = 2'000;
/// For each step of the end: no more input, SIGTERM, SIGKILL.
constexpr auto kGrace = 3s;
constexpr auto kToRemoveJob = 15s;

} // namespace

RunnerLink::RunnerLink(Target target, bool wantsGpu, QObject* parent)
    : QObject(parent), target_(std::move(target)), launch_(Launch::on(target_, wantsGpu)) {
    connect(&process_, &QProcess::readyReadStandardOutput, this, &RunnerLink::readEvents);
    connect(&process_, &QProcess::readyReadStandardError, this,
            [this] { complaints_ = (complaints_ + process_.readAllStandardError()).right(kMostQuoted); });
    connect(&process_, &QProcess::finished, this, &RunnerLink::followEnd);
    // Queued, since start() may report it before it returns.
    connect(
        &process_, &QProcess::errorOccurred, this,
        [this](QProcess::ProcessError error) {
            if (error == QProcess::FailedToStart) {
                const bool isOurs = target_.kind == Target::Kind::Local && target_.runner.empty();
                lose({(isOurs ? tr("Cannot start %1. Build or install Kernelscope again.")
                              : tr("Cannot start %1. Is it installed on this machine?"))
                          .arg(process_.program()),
                      true});
                deleteLater();
            }
        },
        Qt::QueuedConnection);
    escalation_.setSingleShot(true);
    heartbeat_.setInterval(std::chrono::milliseconds(1s) * target_.patienceS / kBeatsOfPatience);
    connect(&heartbeat_, &QTimer::timeout, this, &RunnerLink::beat);
    // Slurm's queue may take any time.
    if (target_.kind == Target::Kind::Ssh) {
        heartbeat_.start();
    }
    if (target_.kind != Target::Kind::Local) {
        process_.setChildProcessModifier([] {
            // Ctrl+C must leave the ending to us. If we are killed, a queued srun would wait on.
            setsid();
            prctl(PR_SET_PDEATHSIG, SIGTERM);
        });
    }
    start(launch_.command);
    if (launch_.bringsRunner) {
        QTimer::singleShot(0, this, &RunnerLink::offerRunner);
    }
}

void RunnerLink::offerRunner() {
    parcel_ = RunnerParcel::pack();
    if (parcel_.isEmpty()) {
        lose({tr("Cannot read %1 and its harness. Build or install Kernelscope again.").arg(ownRunner()),
              true});
    } else if (!isClosing_) {
        send(parcel_.offer());
    }
}

void RunnerLink::start(const QStringList& command) {
    process_.start(command.first(), command.mid(1));
}

QString RunnerLink::place() const {
    return target_.kind == Target::Kind::Slurm ? tr("the Slurm job") : QString::fromStdString(target_.host);
}

void RunnerLink::send(const std::string& line) {
    process_.write(line.data(), std::ssize(line));
}

void RunnerLink::readEvents() {
    silentBeats_ = 0;
    while (process_.canReadLine()) {
        const RunnerEvent event = RunnerEvent::parse(process_.readLine().toStdString());
        if (isClosing_) {
            continue;
        }
        if (isReady()) {
            Q_EMIT received(event);
        } else if (event.kind == RunnerEvent::Kind::Absent) {
            send(parcel_.contents());
        } else if (event.kind == RunnerEvent::Kind::Hello && event.protocol != kProtocolVersion) {
            lose({tr("The runner belongs to another version of Kernelscope: %1.")
                      .arg(QString::fromStdString(event.text)),
                  true});
        } else if (event.kind == RunnerEvent::Kind::Hello && !event.confines && !target_.isUnconfined) {
            lose({tr("The runner is too old to confine code from a log. Install it again. To run the code "
                     "anyway, "
                     "with all of your rights, use --unconfined or that setting of the target."),
                  true});
        } else if (event.kind == RunnerEvent::Kind::Hello) {
            hello_ = event;
            complaints_.clear();
            parcel_ = {};
            if (target_.kind != Target::Kind::Local) {
                heartbeat_.start();
            }
            Q_EMIT ready();
        }
    }
}

void RunnerLink::beat() {
    if (++silentBeats_ > kBeatsOfPatience) {
        lose({tr("There was no answer from %1 for %2 s.").arg(place(), QString::number(target_.patienceS))});
    } else if (isReady()) {
        send(heartbeatLine());
    }
}

void RunnerLink::followEnd() {
    QString what = tr("The runner ended unexpectedly.");
    if (target_.kind != Target::Kind::Local) {
        what = (isReady() ? tr("The connection to %1 was lost.") : tr("Cannot start the runner on %1."))
                   .arg(isReady() || !target_.host.empty() ? place() : tr("Slurm"));
    }
    lose({(what + u' ' + QString::fromUtf8(complaints_)).trimmed()});
    removeJob();
}

void RunnerLink::lose(const Loss& loss) {
    if (!std::exchange(isClosing_, true)) {
        terminate();
        Q_EMIT lost(loss);
    }
}

void RunnerLink::close() {
    if (std::exchange(isClosing_, true)) {
        return;
    }
    // At the end of its input a runner ends its jobs.
    process_.closeWriteChannel();
    heartbeat_.stop();
    escalation_.callOnTimeout(this, &RunnerLink::terminate);
    escalation_.start(isReady() ? kGrace : 0s);
}

/// SIGTERM first, since after SIGKILL srun leaves its job running.
void RunnerLink::terminate() {
    heartbeat_.stop();
    process_.terminate();
    escalation_.disconnect();
    escalation_.callOnTimeout(&process_, &QProcess::kill);
    escalation_.start(kGrace);
}

void RunnerLink::removeJob() {
    escalation_.stop();
    process_.disconnect(this);
    if (launch_.removal.isEmpty() ||
        (isReady() && process_.exitStatus() == QProcess::NormalExit && process_.exitCode() == 0)) {
        deleteLater();
        return;
    }
    connect(&process_, &QProcess::stateChanged, this, [this](QProcess::ProcessState state) {
        if (state == QProcess::NotRunning) {
            deleteLater();
        }
    });
    escalation_.disconnect();
    escalation_.callOnTimeout(&process_, &QProcess::kill);
    escalation_.start(kToRemoveJob);
    // Not from within the signal that reported the end.
    QTimer::singleShot(0, this, [this] {
        process_.setStandardInputFile(QProcess::nullDevice());
        start(launch_.removal);
    });
}

} // namespace ks
