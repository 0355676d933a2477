#include "gpu/worker/runner_session.h"

#include <QProcess>

#include <algorithm>

namespace ks {

RunnerSession::RunnerSession(QString program, int mostAtOnce, RerunWorker* owner)
    : program_(std::move(program)), mostAtOnce_(mostAtOnce), owner_(owner) {}

RunnerSession::~RunnerSession() {
    if (runner_ != nullptr) {
        // At the end of its input it ends its jobs. They end too if it has to be killed.
        constexpr int kPatienceMs = 3'000;
        runner_->disconnect(this);
        runner_->closeWriteChannel();
        runner_->waitForFinished(kPatienceMs);
    }
}

void RunnerSession::enqueue(int id, std::string line) {
    waiting_.push_back({id, std::move(line)});
    dispatch();
}

void RunnerSession::probe(int id, const std::string& line) {
    send(id, Kind::Probe, line);
}

void RunnerSession::cancel(int id) {
    if (std::erase_if(waiting_, [id](const Waiting& each) { return each.id == id; }) > 0) {
        tellOwner([id](RerunWorker& owner) { Q_EMIT owner.cancelled(id); });
    } else if (running_.contains(id)) {
        runner_->write(cancelLine(id).c_str());
    }
}

void RunnerSession::dispatch() {
    const auto isRun = [](const auto& job) { return job.second == Kind::Run; };
    while (!waiting_.empty() && std::ranges::count_if(running_, isRun) < mostAtOnce_) {
        const Waiting next = std::move(waiting_.front());
        waiting_.pop_front();
        send(next.id, Kind::Run, next.line);
    }
}

void RunnerSession::send(int id, Kind kind, const std::string& line) {
    running_[id] = kind;
    if (runner_ == nullptr) {
        startRunner();
    }
    runner_->write(line.data(), std::ssize(line));
}

void RunnerSession::startRunner() {
    runner_ = new QProcess(this);
    connect(runner_, &QProcess::readyReadStandardOutput, this, &RunnerSession::readEvents);
    connect(runner_, &QProcess::finished, this, [this] {
        const QString said = QString::fromUtf8(runner_->readAllStandardError().right(2'000));
        loseRunner(tr("The runner ended unexpectedly. %1").arg(said).trimmed(), "");
    });
    // Queued, since start() may report it before it returns.
    connect(
        runner_, &QProcess::errorOccurred, runner_,
        [this](QProcess::ProcessError error) {
            if (error == QProcess::FailedToStart) {
                loseRunner(tr("Cannot start %1. Build or install Kernelscope again.").arg(program_),
                           "no_runner");
            }
        },
        Qt::QueuedConnection);
    runner_->start(program_, {});
}

void RunnerSession::readEvents() {
    while (runner_ != nullptr && runner_->canReadLine()) {
        take(RunnerEvent::parse(runner_->readLine().toStdString()));
    }
}

void RunnerSession::take(const RunnerEvent& event) {
    using Event = RunnerEvent::Kind;
    const int id = event.id;
    if (event.kind == Event::Hello && event.protocol != kProtocolVersion) {
        loseRunner(tr("%1 belongs to another version of Kernelscope.").arg(program_), "no_runner");
    } else if (!running_.contains(id)) {
        return;
    } else if (event.kind == Event::Phase) {
        tellOwner([event](RerunWorker& owner) {
            Q_EMIT owner.progressed(event.id, event.phase, event.share, QString::fromStdString(event.text));
        });
    } else if (event.kind == Event::Output) {
        tellOwner([id, text = QString::fromStdString(event.text)](RerunWorker& owner) {
            Q_EMIT owner.printed(id, text);
        });
    } else if (event.kind == Event::Result) {
        conclude(id, event.text);
        dispatch();
    } else if (event.kind == Event::Cancelled) {
        running_.erase(id);
        tellOwner([id](RerunWorker& owner) { Q_EMIT owner.cancelled(id); });
        dispatch();
    }
}

void RunnerSession::conclude(int id, const std::string& json) {
    if (running_.extract(id).mapped() == Kind::Probe) {
        tellOwner(
            [id, facts = MachineFacts::parse(json)](RerunWorker& owner) { Q_EMIT owner.probed(id, facts); });
    } else {
        tellOwner([id, result = std::make_shared<const RerunResult>(RerunResult::parse(json))](
                      RerunWorker& owner) { Q_EMIT owner.finished(id, result); });
    }
}

void RunnerSession::loseRunner(const QString& message, const char* problem) {
    runner_->disconnect();
    runner_->kill();
    std::exchange(runner_, nullptr)->deleteLater();
    while (!running_.empty()) {
        conclude(running_.begin()->first, harnessErrorJson(message.toStdString(), problem));
    }
    dispatch();
}

void RunnerSession::tellOwner(std::function<void(RerunWorker&)> signal) {
    QMetaObject::invokeMethod(owner_, [owner = owner_, signal = std::move(signal)] { signal(*owner); });
}

} // namespace ks
