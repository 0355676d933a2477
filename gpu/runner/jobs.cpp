#include "gpu/runner/jobs.h"

#include "gpu/protocol/result.h"
#include "gpu/runner/harness_process.h"
#include "gpu/runner/supervisor.h"

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace ks {
namespace {

WireJson forecastOf(const WireJson& request) {
    WireJson forecast = placementOf(request);
    forecast.update({{"op", "run"}, {"kernel", textOf(request, "kernel")}});
    return forecast;
}

/// Without parsing it, since a supervisor's line starts with its event.
bool isEvent(const std::string& line, const std::string& event) {
    return line.starts_with(R"({"event":")" + event + '"');
}

} // namespace

bool Jobs::has(const WireJson& id) const {
    return std::ranges::count(jobs_, id, &Job::id) > 0;
}

Jobs::Job* Jobs::spareFor(const WireJson& request) {
    const auto found = std::ranges::find_if(jobs_, [wanted = placementOf(request)](const Job& job) {
        return job.isSpare() && placementOf(job.forecast) == wanted;
    });
    return found == jobs_.end() ? nullptr : &*found;
}

void Jobs::start(const WireJson& request) {
    Job* job = spareFor(request);
    if (job == nullptr || !writeAll(job->lifeline.number(), lineOf(request))) {
        launch(request, false);
        job = &jobs_.back();
    }
    job->id = fieldOf(request, "id");
    job->forecast = textOf(request, "op") == "run" ? forecastOf(request) : WireJson();
}

void Jobs::prepare(const WireJson& request) {
    const WireJson forecast = forecastOf(request);
    if (Job* spare = spareFor(forecast)) {
        spare->wantedAt = Clock::now();
        return;
    }
    if (const auto other = std::ranges::find_if(jobs_, &Job::isSpare); other != jobs_.end()) {
        other->lifeline.close();
    }
    if (idleLimit_.count() == 0) {
        return;
    }
    try {
        launch(forecast, true);
        jobs_.back().forecast = forecast;
    } catch (const std::system_error&) { // NOLINT(bugprone-empty-catch): the next job will report the cause.
    }
}

void Jobs::launch(const WireJson& request, bool isSpare) {
    Pipe lifeline = Pipe::make();
    Pipe events = Pipe::make();
    const pid_t supervisor = fork();
    if (supervisor < 0) {
        throw std::system_error(errno, std::generic_category(), "cannot start a process");
    }
    if (supervisor == 0) {
        // A signal to the runner's group must spare it, since it cleans up afterwards.
        setsid();
        jobs_.clear();
        lifeline.writing.close();
        events.reading.close();
        // It must not keep the caller's connection open.
        dup2(events.writing.number(), STDOUT_FILENO);
        // Such a signal interrupts poll(), which cancels the job.
        for (const int signal : {SIGTERM, SIGINT, SIGHUP}) {
            std::signal(signal, [](int) {});
        }
        supervise(request, isSpare, Inbox(std::move(lifeline.reading)), events.writing);
        _exit(0);
    }
    jobs_.push_back({.supervisor = supervisor,
                     .lifeline = std::move(lifeline.writing),
                     .events = Inbox(std::move(events.reading))});
}

void Jobs::cancel(const WireJson& id) {
    if (const auto job = std::ranges::find(jobs_, id, &Job::id); job != jobs_.end()) {
        job->lifeline.close();
    }
}

void Jobs::stop() {
    idleLimit_ = {};
    for (Job& job : jobs_) {
        job.lifeline.close();
    }
}

std::vector<pollfd> Jobs::descriptors() const {
    std::vector<pollfd> watched(jobs_.size());
    std::ranges::transform(jobs_, watched.begin(),
                           [](const Job& job) { return pollfd{job.events.source().number(), POLLIN, 0}; });
    return watched;
}

std::string Jobs::follow(std::span<const pollfd> polled) {
    std::string lines;
    for (auto job = jobs_.begin(); const pollfd& each : polled) {
        if (each.revents != 0) {
            lines += relay(*job);
        } else if (job->isSpare() && Clock::now() - job->wantedAt > idleLimit_) {
            job->lifeline.close();
        }
        job = job->events.source().isOpen() ? std::next(job) : jobs_.erase(job);
    }
    return lines;
}

std::string Jobs::relay(Job& job) {
    std::string lines;
    job.events.receive();
    while (const std::optional<std::string> line = job.events.takeLine()) {
        lines += *line;
        job.hasEnded = job.hasEnded || isEvent(*line, "result") || isEvent(*line, "cancelled");
        // No sooner, since its imports would slow a first outcome, or the other jobs.
        if ((job.hasEnded || isEvent(*line, "provisional")) && !job.forecast.is_null() &&
            std::ranges::none_of(jobs_, [&](const Job& other) {
                return &other != &job && !other.id.is_null() && !other.hasEnded;
            })) {
            prepare(std::exchange(job.forecast, {}));
        }
    }
    if (!job.events.source().isOpen()) {
        waitpid(job.supervisor, nullptr, 0);
        if (!job.hasEnded && !job.id.is_null()) {
            lines += failureLine(job.id, "The job's supervisor was killed.", kInterrupted);
        }
    }
    return lines;
}

} // namespace ks
