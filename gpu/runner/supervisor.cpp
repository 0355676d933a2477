#include "gpu/runner/supervisor.h"

#include "gpu/protocol/request.h"
#include "gpu/protocol/result.h"
#include "gpu/runner/descendants.h"
#include "gpu/runner/harness_process.h"
#include "gpu/runner/output_limit.h"

#include <poll.h>

#include <chrono>

namespace ks {
namespace {

using Clock = std::chrono::steady_clock;

WireJson withOutcome(WireJson report) {
    if (WireJson& result = report["result"]; result.is_object()) {
        result["checks_version"] = kChecksVersion;
        const RerunResult parsed = RerunResult::parse(lineOf(result));
        result["outcome"] = keyOf(parsed.outcome());
        for (std::size_t index = 0; index < parsed.workloads.size(); ++index) {
            result["workloads"][index]["outcome"] = keyOf(parsed.workloads[index]->outcome());
        }
    }
    return report;
}

class Supervisor {
public:
    Supervisor(const WireJson& request, const Descriptor& events)
        : id_(fieldOf(request, "id")),
          judgesKernel_(textOf(request, "op") == "run"),
          timeoutS_(numberOf(request, "timeout_s") > 0 ? numberOf(request, "timeout_s")
                                                       : RerunSettings::kUsualTimeoutS),
          events_(events) {}

    /// Returns the job's last line.
    std::string watch(HarnessProcess& harness, const Descriptor& lifeline) {
        constexpr int kTickMs = 200;
        while (true) {
            std::array<pollfd, 3> watched{{{lifeline.number(), POLLIN, 0},
                                           {harness.reports().source().number(), POLLIN, 0},
                                           {harness.output().source().number(), POLLIN, 0}}};
            if (poll(watched.data(), watched.size(), kTickMs) < 0 || watched[0].revents != 0) {
                return lineOf({{"event", "cancelled"}, {"id", id_}});
            }
            if (watched[2].revents != 0) {
                harness.output().receive();
                passOn(limit_.add(harness.output().takeAll()));
            }
            if (watched[1].revents != 0) {
                if (std::optional<std::string> result = readReports(harness.reports())) {
                    return std::move(*result);
                }
            } else if (const std::optional<HarnessProcess::End> end = harness.end()) {
                drain(harness.output());
                return lineForEarly(*end);
            }
            if (std::chrono::duration<double>(Clock::now() - lastHeard_).count() > patienceS()) {
                return failureLine(id_, "The reference or the harness did not answer for " +
                                            std::to_string(std::lround(patienceS())) + " s.");
            }
        }
    }

    /// Ends every process, and passes on what they still wrote.
    void drain(Inbox& output) {
        killDescendants();
        for (pollfd watched{output.source().number(), POLLIN, 0};
             output.source().isOpen() && poll(&watched, 1, 0) > 0;) {
            output.receive();
            passOn(limit_.add(output.takeAll()));
        }
    }

    void finishOutput() { passOn(limit_.finish()); }

private:
    std::string lineForEarly(const HarnessProcess::End& end) const {
        constexpr std::size_t kQuoted = 2'000;
        const std::string& tail = limit_.tail();
        const std::string said = '\n' + tail.substr(tail.size() - std::min(tail.size(), kQuoted));
        if (hasSpoken_ || end.isFromOutside) {
            return failureLine(id_, "The harness " + end.how + " without a result." + said,
                               end.isFromOutside ? kInterrupted : "");
        }
        return failureLine(id_,
                           "Python " + end.how +
                               " before the harness started. Choose a Python from 3.9 on that has PyTorch." +
                               said,
                           "no_python");
    }

    /// The judge keeps the kernel's deadline, and reports while it waits. Silence is therefore its own.
    double patienceS() const {
        constexpr double kToImportTorchS = 300;
        constexpr double kLeastS = 10;
        return std::max(timeoutS_, isStarting_ ? kToImportTorchS : kLeastS);
    }

    std::optional<std::string> readReports(Inbox& reports) {
        reports.receive();
        lastHeard_ = Clock::now();
        while (const std::optional<std::string> line = reports.takeLine()) {
            WireJson report = parseLine(*line);
            const std::string event = textOf(report, "event");
            hasSpoken_ = true;
            if (event == "started") {
                isStarting_ = false;
            } else if (event == "phase" || event == "provisional" || event == "result") {
                report["id"] = id_;
                if (event == "result") {
                    return lineOf(judgesKernel_ ? withOutcome(report) : report);
                }
                isStarting_ = isStarting_ || textOf(report, "phase") == "starting";
                writeAll(events_.number(), lineOf(event == "provisional" ? withOutcome(report) : report));
            }
        }
        return std::nullopt;
    }

    void passOn(const std::string& text) {
        if (!text.empty()) {
            writeAll(events_.number(), lineOf({{"event", "output"}, {"id", id_}, {"text", text}}));
        }
    }

    WireJson id_;
    bool judgesKernel_;
    double timeoutS_;
    const Descriptor& events_;
    OutputLimit limit_;
    Clock::time_point lastHeard_ = Clock::now();
    bool isStarting_ = true;
    bool hasSpoken_ = false;
};

/// Nothing if the lifeline ends or a signal comes first.
std::optional<WireJson> awaitRequest(Inbox& lifeline) {
    for (pollfd watched{lifeline.source().number(), POLLIN, 0};
         lifeline.source().isOpen() && poll(&watched, 1, -1) > 0;) {
        lifeline.receive();
        if (const std::optional<std::string> line = lifeline.takeLine(); line && lifeline.source().isOpen()) {
            return parseLine(*line);
        }
    }
    return std::nullopt;
}

} // namespace

std::string failureLine(const WireJson& id, const std::string& message, const std::string& problem) {
    return lineOf(
        {{"event", "result"}, {"id", id}, {"result", parseLine(harnessErrorJson(message, problem))}});
}

void supervise(WireJson request, bool isSpare, Inbox lifeline, const Descriptor& events) {
    adoptOrphans();
    std::optional<HarnessProcess> harness;
    std::string last;
    try {
        harness.emplace(isSpare ? request : placementOf(request));
        if (isSpare) {
            request = awaitRequest(lifeline).value_or(WireJson());
        }
        if (!request.is_null()) {
            // What a spare lacked may have been supplied since.
            if (isSpare && harness->end()) {
                killDescendants();
                harness.emplace(placementOf(request));
            }
            harness->give(request);
            Supervisor supervisor(request, events);
            last = supervisor.watch(*harness, lifeline.source());
            supervisor.drain(harness->output());
            supervisor.finishOutput();
        }
    } catch (const HarnessProcess::Missing& missing) {
        last = failureLine(fieldOf(request, "id"), missing.what(), missing.problem());
    } catch (const std::exception& error) {
        last = failureLine(fieldOf(request, "id"), std::string("The runner failed: ") + error.what());
    }
    killDescendants();
    harness.reset();
    if (request.contains("id")) {
        writeAll(events.number(), last);
    }
}

} // namespace ks
