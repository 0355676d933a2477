#include "models/rerun/batch/batch.h"

#include "models/core/format.h"
#include "models/core/strings.h"
#include "models/core/translate.h"
#include "models/rerun/model/devices.h"
#include "models/rerun/model/headline.h"
#include "models/rerun/model/words.h"

#include <QElapsedTimer>

namespace ks {
namespace {

bool stopsEveryJob(const std::string& problem) {
    static const QStringList problems{"no_runner",    "no_connection", "no_python",   "no_torch",
                                      "cpu_torch",    "old_driver",    "no_driver",   "no_gpu",
                                      "no_folder",    "no_compile",    "bad_request", "no_confinement",
                                      "exclusive_gpu"};
    return problems.contains(toQString(problem));
}

QString timeLeftText(double seconds) {
    constexpr int kHour = 60;
    const auto minutes = static_cast<int>(std::lround(seconds / 60));
    if (minutes < 1) {
        return Text::tr("under a minute left");
    }
    return minutes < kHour ? Text::tr("about %1 min left").arg(minutes)
                           : Text::tr("about %1 h %2 min left").arg(minutes / kHour).arg(minutes % kHour);
}

} // namespace

QString BatchProgress::text() const {
    QStringList parts;
    if (total > 1) {
        parts << Text::tr("%1 of %2").arg(formatCount(done), formatCount(total));
    }
    if (isPaused) {
        parts << (running > 0 ? Text::tr("pausing") : Text::tr("paused"));
    } else if (isKnown(secondsLeft)) {
        parts << timeLeftText(secondsLeft);
    }
    if (!activity.isEmpty()) {
        parts << activity;
    }
    return parts.join(" · ");
}

double secondsLeft(int done, int left, double workedToLastDoneS, double workedS) {
    if (done == 0) {
        return kMissing;
    }
    // The clock runs down between results, but only by the one job that is due.
    const double pace = workedToLastDoneS / done;
    return left * pace - std::min(workedS - workedToLastDoneS, left > 0 ? pace : 0);
}

Batch::Batch(RerunSettings settings, BatchControl control)
    : settings_(std::move(settings)), control_(std::move(control)) {
    QObject::connect(&worker_, &RerunWorker::finished, &loop_,
                     [this](int id, const RerunResultPointer& result) {
                         arrived_.emplace_back(id, result);
                         loop_.quit();
                     });
    QObject::connect(&worker_, &RerunWorker::progressed, &loop_,
                     [this](int id, Phase phase, double, const QString& detail) {
                         if (const auto job = submitted_.find(id); job != submitted_.end()) {
                             std::tie(job->second.phase, job->second.detail) = std::tie(phase, detail);
                         }
                     });
    QObject::connect(
        &worker_, &RerunWorker::foresaw, &loop_, [this](int id, const RerunResultPointer& result) {
            if (const auto job = submitted_.find(id); job != submitted_.end()) {
                job->second.foreseen =
                    " · " + Text::tr("Provisional: %1").arg(excerpt(Headline::of({}, *result).reason));
            }
        });
    tick_.callOnTimeout(&loop_, &QEventLoop::quit);
    tick_.start(std::chrono::milliseconds(100));
}

MachineFacts Batch::probe() {
    std::optional<MachineFacts> machine;
    QString activity = Text::tr("looking at %1").arg(targetTitle(settings_.target));
    const QObject listener;
    QObject::connect(&worker_, &RerunWorker::probed, &listener, [&](int, const MachineFacts& facts) {
        machine = facts;
        loop_.quit();
    });
    QObject::connect(&worker_, &RerunWorker::progressed, &listener,
                     [&, usual = activity](int, Phase, double, const QString& detail) {
                         activity = orElse(detail, usual);
                     });
    worker_.probe(settings_, false);
    while (!machine) {
        throwIfCancelled(control_.stop);
        control_.onProgress({.activity = activity});
        loop_.exec();
    }
    return *machine;
}

MachineFacts Batch::connect() {
    // Its processes start while the probe imports PyTorch.
    worker_.prepare({.settings = settings_});
    MachineFacts machine = probe();
    if (const std::vector<Remark> lacks = lacksOf(settings_, machine); !lacks.empty()) {
        throw TargetLacks(lacks.front());
    }
    settings_ = withDevicesNamed(settings_, machine);
    return machine;
}

BatchProgress Batch::stateOfJobs() const {
    std::map<Phase, int> counts;
    BatchProgress progress{.isPaused = isPaused()};
    for (const auto& [id, job] : submitted_) {
        if (job.phase != Phase::Queued) {
            ++counts[job.phase];
            ++progress.running;
        }
    }
    QStringList parts;
    for (const auto& [phase, count] : counts) {
        parts << phaseCountText(phase, count);
    }
    progress.activity = parts.join(", ");
    if (!submitted_.empty() && parts.isEmpty() && !progress.isPaused) {
        progress.activity = submitted_.begin()->second.detail;
    }
    return progress;
}

void Batch::run(int count, int doneBefore, const std::function<RerunRequest(int)>& requestAt,
                const std::function<void(int, const RerunRequest&, const RerunResultPointer&)>& onResult) {
    const auto mostSubmitted = static_cast<std::size_t>(std::max(64, 2 * settings_.target.slotCount));
    QElapsedTimer clock;
    clock.start();
    double workedS = 0;
    double workedToLastDoneS = 0;
    for (int next = 0, done = 0; done < count;) {
        throwIfCancelled(control_.stop);
        worker_.setPaused(isPaused());
        for (; next < count && submitted_.size() < mostSubmitted; ++next) {
            RerunRequest request = requestAt(next);
            const int id = worker_.submit(request);
            submitted_[id] = {next, std::move(request)};
        }
        BatchProgress progress = stateOfJobs();
        if (const Job& only = submitted_.begin()->second; count + doneBefore == 1) {
            progress.activity = phaseText(only.phase, only.detail) + only.foreseen;
        }
        progress.total = doneBefore + count;
        progress.done = doneBefore + done;
        progress.share = shareOf(progress.done, progress.total);
        progress.secondsLeft = secondsLeft(done, count - done, workedToLastDoneS, workedS);
        control_.onProgress(progress);

        loop_.exec();
        const double passedS = static_cast<double>(clock.restart()) / 1e3;
        workedS += progress.running > 0 ? passedS : 0;
        std::optional<Remark> lack;
        for (const auto& [id, result] : std::exchange(arrived_, {})) {
            const Job job = std::move(submitted_.extract(id).mapped());
            if (stopsEveryJob(result->problem)) {
                lack = {result->problem, result->message};
                continue;
            }
            onResult(job.index, job.request, result);
            ++done;
            workedToLastDoneS = workedS;
        }
        if (lack) {
            throw TargetLacks(*lack);
        }
    }
}

} // namespace ks
