#include "models/documents/rerun_queue.h"

#include "models/core/strings.h"
#include "models/rerun/model/devices.h"
#include "models/rerun/store/rerun_store.h"

#include <algorithm>

namespace ks {
namespace {

/// One endless line would stall the widget that shows it.
void appendWrapped(QString& output, const QString& text) {
    constexpr qsizetype kLongestLine = 2'000;
    qsizetype column = output.size() - output.lastIndexOf(u'\n') - 1;
    for (const QChar c : text) {
        if (column >= kLongestLine && c != u'\n' && !c.isLowSurrogate()) {
            output += u'\n';
            column = 0;
        }
        output += c;
        column = c == u'\n' ? 0 : column + 1;
    }
}

} // namespace

RerunResultPointer RerunJob::ownResult() const {
    const RerunResultPointer part = latestResult() ? subject->claim.partOf(latestResult()) : nullptr;
    return part ? part : latestResult();
}

RerunSubject RerunJob::judged() const {
    RerunSubject judged = *subject;
    if (isEdited()) {
        judged.name = BilingualText::tr("%1, attempt %2").arg(subject->name, QString::number(attempt));
        judged.claim.isEdited = true;
    }
    return judged;
}

RerunQueue::RerunQueue(QObject* parent) : QObject(parent) {
    connect(&attempts_, &AttemptBook::storingFailed, this, &RerunQueue::storingFailed);
    connect(&worker_, &RerunWorker::probed, this, [this](int id, const MachineFacts& facts) {
        if (id == probeId_) {
            machine_ = facts;
            probeId_ = 0;
            Q_EMIT machineChanged();
        }
    });
    connect(&worker_, &RerunWorker::progressed, this,
            [this](int id, Phase phase, double share, const QString& detail) {
                change(id, [&](RerunJob& job) {
                    std::tie(job.phase, job.share, job.detail) = std::tie(phase, share, detail);
                    // Another way to build it has worked.
                    if (phase == Phase::Checking && job.provisional &&
                        job.provisional->stage == "compile_error") {
                        job.provisional.reset();
                    }
                });
            });
    connect(&worker_, &RerunWorker::printed, this, [this](int id, const QString& text) {
        change(id, [&](RerunJob& job) { appendWrapped(job.output, text); });
    });
    connect(&worker_, &RerunWorker::cancelled, this, [this](int id) {
        change(id, [](RerunJob& job) {
            job.phase = Phase::Done;
            job.provisional.reset();
        });
    });
    connect(&worker_, &RerunWorker::foresaw, this, [this](int id, const RerunResultPointer& result) {
        change(id, [&](RerunJob& job) { job.provisional = result; });
    });
    connect(&worker_, &RerunWorker::finished, this, [this](int id, const RerunResultPointer& result) {
        change(id, [&](RerunJob& job) {
            job.phase = Phase::Done;
            job.result = result;
            job.provisional.reset();
            job.measuredAt = QDateTime::currentDateTime();
            attempts_.setResult(*job.subject, job.request.kernel, result, job.measuredAt);
            store(job);
        });
    });
}

void RerunQueue::setSettings(RerunSettings settings) {
    const bool hasOtherTarget = settings.target != settings_.target;
    const bool isElsewhere = wasProbed_ && settings.target.name != settings_.target.name;
    settings_ = std::move(settings);
    // A GPU's number means nothing on another machine.
    if (isElsewhere && settings_.device != kCpuDevice) {
        settings_.device = kEveryGpu;
    }
    Q_EMIT settingsChanged();
    if (hasOtherTarget && wasProbed_) {
        probe();
    }
}

void RerunQueue::probe() {
    worker_.cancel(probeId_);
    machine_.reset();
    wasProbed_ = true;
    probeId_ = settings_.target.kind == Target::Kind::Slurm ? 0 : worker_.probe(settings_, true);
    Q_EMIT machineChanged();
}

std::vector<DeviceFacts> RerunQueue::devices() const {
    return chosenDevices(settings_, machine_.value_or(MachineFacts()));
}

QString RerunQueue::obstacle() const {
    QStringList messages;
    for (const Remark& lack : machine_ ? lacksOf(settings_, *machine_) : std::vector<Remark>()) {
        messages << toQString(lack.message);
    }
    return messages.join(u'\n');
}

RerunJobPointer RerunQueue::submit(const SubjectPointer& subject, std::string code, bool readsCounters) {
    RerunJob job{.subject = subject,
                 .request = subject->request(withDevicesNamed(settings_, machine_.value_or(MachineFacts())))};
    attempts_.close();
    job.attempt = attempts_.numberOf(*subject, code);
    job.request.kernel = std::move(code);
    job.request.settings.readsCounters = readsCounters;
    job.id = worker_.submit(job.request);
    add(std::make_shared<RerunJob>(std::move(job)));
    return jobs_.back();
}

void RerunQueue::prepare(const RerunSubject& subject) {
    constexpr std::chrono::seconds kEvery(20);
    if (machine_ && obstacle().isEmpty() && nextPreparation_.hasExpired()) {
        nextPreparation_.setRemainingTime(kEvery);
        worker_.prepare(subject.request(withDevicesNamed(settings_, *machine_)));
    }
}

void RerunQueue::adopt(const SubjectPointer& subject, const StoredRerun& rerun) {
    add(std::make_shared<RerunJob>(RerunJob{.id = --lastAdoptedId_,
                                            .subject = subject,
                                            .request = subject->request(settings_),
                                            .phase = Phase::Done,
                                            .result = rerun.result,
                                            .measuredAt = rerun.measuredAt}));
    Q_EMIT stored();
}

void RerunQueue::add(std::shared_ptr<RerunJob> job) {
    // Older ones are in the store.
    constexpr std::size_t kMostKept = 200;
    if (jobs_.size() >= kMostKept && jobs_.front()->isDone()) {
        jobs_.erase(jobs_.begin());
    }
    jobs_.push_back(std::move(job));
    Q_EMIT jobChanged(jobs_.back());
}

void RerunQueue::change(int id, const std::function<void(RerunJob&)>& edit) {
    if (const auto found = std::ranges::find(jobs_, id, &RerunJob::id); found != jobs_.end()) {
        edit(**found);
        Q_EMIT jobChanged(*found);
    }
}

void RerunQueue::store(const RerunJob& job) {
    // One for each result, since none may give way to a newer one.
    auto* storing = new LatestJob(this);
    connect(storing, &LatestJob::failed, this, &RerunQueue::storingFailed);
    connect(storing, &LatestJob::failed, storing, &QObject::deleteLater);
    storing->start([this, storing, claim = job.subject->claim, request = job.request,
                    result = job.result](const LatestJob::Context&) {
        const StoredRerun rerun = StoredRerun::of(request, result);
        storeReruns({rerun}, claim.taskWith(rerun.sources.reference));
        return [this, storing] {
            storing->deleteLater();
            Q_EMIT stored();
        };
    });
}

} // namespace ks
