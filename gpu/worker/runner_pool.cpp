#include "gpu/worker/runner_pool.h"

#include <QFile>

#include <algorithm>
#include <cmath>
#include <utility>

namespace ks {
namespace {

using namespace std::chrono_literals;

constexpr int kMostTries = 3;
/// The waits between them double, and add up to two minutes.
constexpr int kMostFailedStarts = 7;
/// Long enough for the next job to come, and keep a place that took a wait in Slurm's queue.
constexpr auto kLinger = 2s;

int usualSlots(const RunnerEvent& hello, int gpus) {
    constexpr int kMostForOneGpu = 16;
    constexpr double kBytesOfBuild = 6e9;
    const double byMemory =
        std::isnan(hello.memoryBytes) ? hello.cores / 3.0 : hello.memoryBytes / kBytesOfBuild;
    const auto fitting = static_cast<int>(std::min<double>(hello.cores, byMemory));
    return std::max(gpus, std::clamp(fitting, 2, kMostForOneGpu * gpus));
}

/// It may be what ends the runner, and should not take others with it.
bool runsAlone(const RunnerPool::Job& job) {
    return job.losses == kMostTries - 1;
}

/// The runner reports one that is left out, at the workloads that need it.
std::map<std::string, std::string> blobsOf(const RerunRequest& request) {
    qint64 bytesLeft = qint64{256} << 20U;
    std::map<std::string, std::string> blobs;
    for (const auto& [name, path] : request.blobFiles) {
        if (QFile file(QString::fromStdString(path));
            file.size() <= bytesLeft && file.open(QFile::ReadOnly)) {
            bytesLeft -= file.size();
            blobs[name] = file.readAll().toBase64().toStdString();
        }
    }
    return blobs;
}

} // namespace

RunnerPool::RunnerPool(Target target, bool wantsGpu, RerunWorker* owner)
    : target_(std::move(target)), wantsGpu_(wantsGpu), owner_(owner) {
    linger_.setSingleShot(true);
    linger_.callOnTimeout(this, &RunnerPool::closeIdleLinks);
    backOff_.setSingleShot(true);
    backOff_.callOnTimeout(this, &RunnerPool::dispatch);
}

void RunnerPool::enqueue(Job job) {
    const auto place = job.isProbe ? jobs_.begin() : jobs_.end();
    const Job& queued = *jobs_.insert(place, std::move(job));
    announceWait(queued);
    dispatch();
}

void RunnerPool::prepare(const std::string& line) {
    // An allocation must not be held while someone types.
    if (target_.kind == Target::Kind::Slurm) {
        return;
    }
    if (links_.empty() && !backOff_.isActive()) {
        openLink();
    }
    preparation_ = line;
    hasSpare_ = true;
    dispatch();
}

void RunnerPool::cancel(int id) {
    const auto job = std::ranges::find(jobs_, id, &Job::id);
    if (job == jobs_.end()) {
        return;
    }
    if (job->link != nullptr) {
        job->isCancelled = true;
        job->link->send(cancelLine(id));
    } else {
        dropCancelled(job);
        dispatch();
    }
}

void RunnerPool::setPaused(bool isPaused) {
    // Dispatching puts off the closing of idle runners, so a repeated call must not.
    if (std::exchange(isPaused_, isPaused) != isPaused) {
        dispatch();
    }
}

void RunnerPool::shutDown() {
    jobs_.clear();
    closeIdleLinks();
    const auto leaveIfLast = [this] {
        if (findChild<RunnerLink*>() == nullptr) {
            deleteLater();
        }
    };
    for (const RunnerLink* link : findChildren<RunnerLink*>()) {
        connect(link, &QObject::destroyed, this, leaveIfLast, Qt::QueuedConnection);
    }
    leaveIfLast();
}

bool RunnerPool::mayStart(const Job& job) const {
    return job.link == nullptr && (job.isProbe || !isPaused_);
}

bool RunnerPool::hasRoom(const RunnerLink* link, const Job& job) const {
    if (!link->isReady() || job.isProbe) {
        return link->isReady();
    }
    int room = target_.slotCount;
    if (target_.kind == Target::Kind::Slurm || runsAlone(job)) {
        room = 1;
    } else if (room <= 0) {
        room = usualSlots(link->hello(), static_cast<int>(job.request.settings.namedDevices().size()));
    }
    for (const Job& other : jobs_) {
        if (other.link == link && !other.isProbe) {
            room = runsAlone(other) ? 0 : room - 1;
        }
    }
    return room > 0;
}

void RunnerPool::dispatch() {
    if (!links_.empty() && links_.front()->hello().prepares) {
        links_.front()->send(std::exchange(preparation_, {}));
    }
    std::ptrdiff_t unserved = 0;
    for (Job& job : jobs_) {
        if (!mayStart(job)) {
            continue;
        }
        const auto free = unserved > 0
                              ? links_.end()
                              : std::ranges::find_if(links_, [&](auto* link) { return hasRoom(link, job); });
        if (free != links_.end()) {
            send(job, *free);
        } else {
            ++unserved;
        }
    }
    // On Slurm each slot is a job of its own.
    const int most = target_.kind == Target::Kind::Slurm ? std::max(1, target_.slotCount) : 1;
    while (!backOff_.isActive() && std::ssize(links_) < most &&
           std::ranges::count(links_, false, &RunnerLink::isReady) < unserved) {
        openLink();
    }
    linger_.start(hasSpare_ && target_.kind != Target::Kind::Slurm ? std::chrono::seconds(kSpareSeconds)
                                                                   : kLinger);
}

void RunnerPool::send(Job& job, RunnerLink* link) {
    const RerunSettings& settings = job.request.settings;
    if (job.isProbe) {
        link->send(probeLine(job.id, settings.target, job.measuresPeaks));
    } else {
        job.device = std::ranges::min(settings.namedDevices(), {}, [&](const std::string& device) {
            return std::ranges::count_if(
                jobs_, [&](const Job& other) { return other.link == link && other.device == device; });
        });
        hasSpare_ = true;
        link->send(runLine(job.id, job.request, job.device, blobsOf(job.request)));
    }
    job.link = link;
}

void RunnerPool::openLink() {
    auto* link = new RunnerLink(target_, wantsGpu_, this);
    links_.push_back(link);
    connect(link, &RunnerLink::ready, this, [this] {
        wasReached_ = true;
        failedStarts_ = 0;
        dispatch();
        for (const Job& job : jobs_) {
            announceWait(job);
        }
    });
    connect(link, &RunnerLink::received, this, [this, link](const RunnerEvent& event) { take(link, event); });
    connect(link, &RunnerLink::lost, this,
            [this, link](const RunnerLink::Loss& loss) { followLoss(link, loss); });
}

void RunnerPool::closeIdleLinks() {
    if (std::ranges::any_of(jobs_, [this](const Job& job) { return mayStart(job); })) {
        return;
    }
    std::erase_if(links_, [this](RunnerLink* link) {
        const bool isIdle = std::ranges::count(jobs_, link, &Job::link) == 0;
        if (isIdle) {
            link->close();
        }
        return isIdle;
    });
    if (jobs_.empty()) {
        wasReached_ = hasSpare_ = false;
        failedStarts_ = 0;
        backOff_.stop();
    }
}

void RunnerPool::announceWait(const Job& job) {
    if (job.link != nullptr || (target_.kind == Target::Kind::Local && job.losses == 0)) {
        return;
    }
    QString reason = job.losses > 0 ? tr("it was interrupted, and starts again") : QString();
    if (target_.kind != Target::Kind::Local && std::ranges::none_of(links_, &RunnerLink::isReady)) {
        const QString host = QString::fromStdString(target_.host);
        reason = (wasReached_ ? tr("connecting to %1 again") : tr("connecting to %1")).arg(host);
        reason = target_.kind == Target::Kind::Slurm ? tr("waiting for Slurm") : reason;
    }
    tellOwner([id = job.id, reason](RerunWorker& owner) {
        Q_EMIT owner.progressed(id, Phase::Queued, kUnmeasured, reason);
    });
}

void RunnerPool::take(RunnerLink* link, const RunnerEvent& event) {
    using Event = RunnerEvent::Kind;
    const auto job = std::ranges::find(jobs_, event.id, &Job::id);
    if (job == jobs_.end() || job->link != link) {
        return;
    }
    const QString text = QString::fromStdString(event.text);
    switch (event.kind) {
    case Event::Phase:
        tellOwner([event, text](RerunWorker& owner) {
            Q_EMIT owner.progressed(event.id, event.phase, event.share, text);
        });
        return;
    case Event::Output:
        tellOwner([id = event.id, text](RerunWorker& owner) { Q_EMIT owner.printed(id, text); });
        return;
    case Event::Provisional:
        tellOwner(
            [id = event.id, parsed = std::make_shared<const RerunResult>(RerunResult::parse(event.text))](
                RerunWorker& owner) { Q_EMIT owner.foresaw(id, parsed); });
        return;
    case Event::Result:
        if (RerunResult::parse(event.text).problem == kInterrupted) {
            retry(job, event.text);
        } else {
            conclude(job, event.text);
        }
        break;
    case Event::Cancelled:
        retry(job, harnessErrorJson(tr("The job was ended from outside.").toStdString(), kInterrupted));
        break;
    case Event::Refused: conclude(job, harnessErrorJson(event.text, "bad_request")); break;
    case Event::Absent:
    case Event::Hello:
    case Event::Other: return;
    }
    dispatch();
}

void RunnerPool::followLoss(RunnerLink* link, const RunnerLink::Loss& loss) {
    std::erase(links_, link);
    if (!link->isReady()) {
        followFailedStart(loss);
    }
    for (auto next = jobs_.begin(); next != jobs_.end();) {
        if (const auto job = next++; job->link == link) {
            retry(job, harnessErrorJson(loss.message.toStdString(), kInterrupted));
        }
    }
    dispatch();
}

/// A target that has worked may come back. One that never has is set up wrongly, which the user should hear
/// at once.
void RunnerPool::followFailedStart(const RunnerLink::Loss& loss) {
    if (links_.empty() && (loss.isFinal || !wasReached_ || failedStarts_ >= kMostFailedStarts)) {
        const char* problem = target_.kind == Target::Kind::Local ? "no_runner" : "no_connection";
        while (!jobs_.empty()) {
            conclude(jobs_.begin(), harnessErrorJson(loss.message.toStdString(), problem));
        }
        closeIdleLinks();
    } else if (!backOff_.isActive()) {
        backOff_.start(std::chrono::seconds(1 << std::min(failedStarts_++, kMostFailedStarts - 1)));
    }
}

void RunnerPool::retry(Jobs::iterator job, const std::string& result) {
    if (job->isCancelled) {
        dropCancelled(job);
    } else if (++job->losses == kMostTries) {
        conclude(job, result);
    } else {
        job->link = nullptr;
        announceWait(*job);
    }
}

void RunnerPool::conclude(Jobs::iterator job, const std::string& result) {
    if (job->isProbe) {
        MachineFacts facts = MachineFacts::parse(result);
        facts.runnerVersion = job->link != nullptr ? job->link->hello().text : "";
        tellOwner([id = job->id, facts](RerunWorker& owner) { Q_EMIT owner.probed(id, facts); });
    } else {
        tellOwner([id = job->id, parsed = std::make_shared<const RerunResult>(RerunResult::parse(result))](
                      RerunWorker& owner) { Q_EMIT owner.finished(id, parsed); });
    }
    jobs_.erase(job);
}

void RunnerPool::dropCancelled(Jobs::iterator job) {
    tellOwner([id = job->id](RerunWorker& owner) { Q_EMIT owner.cancelled(id); });
    jobs_.erase(job);
}

void RunnerPool::tellOwner(std::function<void(RerunWorker&)> signal) {
    QMetaObject::invokeMethod(owner_, [owner = owner_, signal = std::move(signal)] { signal(*owner); });
}

} // namespace ks
