// kernelscope-runner: takes requests as JSON lines on standard input, and runs each as a job of its own.

#include "gpu/protocol/request.h"
#include "gpu/protocol/result.h"
#include "gpu/runner/descendants.h"
#include "gpu/runner/hang_up.h"
#include "gpu/runner/supervisor.h"

#include <poll.h>
#include <sched.h>
#include <sys/wait.h>
#include <unistd.h>

#include <charconv>
#include <csignal>
#include <cstdio>
#include <list>

namespace {

using namespace ks;

struct Job {
    WireJson id;
    pid_t supervisor = 0;
    Descriptor lifeline;
    Inbox events;
};

/// Slurm and containers may allow fewer than the machine has.
int usableCores() {
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0
               ? CPU_COUNT(&allowed)
               : static_cast<int>(sysconf(_SC_NPROCESSORS_ONLN));
}

class Runner {
public:
    /// With a patience of 0, it waits for input without end.
    explicit Runner(unsigned patienceS) : patienceS_(patienceS) {}

    /// Until the input has ended and every job is gone.
    void serve() {
        print(lineOf({{"event", "hello"},
                      {"protocol", kProtocolVersion},
                      {"version", KERNELSCOPE_VERSION},
                      {"cores", usableCores()},
                      {"confines", true}}));
        hangUpAfter(patienceS_);
        while (requests_.source().isOpen() || !jobs_.empty()) {
            std::vector<pollfd> watched(jobs_.size() + 1, {requests_.source().number(), POLLIN, 0});
            std::ranges::transform(jobs_, watched.begin(), [](const Job& job) {
                return pollfd{job.events.source().number(), POLLIN, 0};
            });
            if (poll(watched.data(), watched.size(), -1) < 0) {
                continue;
            }
            for (std::size_t index = 0; Job & job : jobs_) {
                if (watched[index++].revents != 0) {
                    relay(job);
                }
            }
            jobs_.remove_if([](const Job& job) { return !job.events.source().isOpen(); });
            if (watched.back().revents != 0) {
                readRequests();
            }
        }
    }

private:
    void print(const std::string& line) {
        if (!writeAll(STDOUT_FILENO, line)) {
            stop();
        }
    }

    void stop() {
        requests_ = Inbox(Descriptor());
        for (Job& job : jobs_) {
            job.lifeline.close();
        }
    }

    void relay(Job& job) {
        job.events.receive();
        while (const std::optional<std::string> line = job.events.takeLine()) {
            print(*line);
        }
        if (!job.events.source().isOpen()) {
            int status = 0;
            waitpid(job.supervisor, &status, 0);
            if (status != 0) {
                print(failureLine(job.id, "The job's supervisor was killed.", kInterrupted));
            }
        }
    }

    void readRequests() {
        requests_.receive();
        hangUpAfter(patienceS_);
        while (const std::optional<std::string> line = requests_.takeLine()) {
            if (line->find_first_not_of(" \t\r\n") != std::string::npos) {
                take(parseLine(*line));
            }
        }
        if (!requests_.source().isOpen()) {
            stop();
        }
    }

    void take(const WireJson& request) {
        const std::string operation = textOf(request, "op");
        const WireJson& id = fieldOf(request, "id");
        const auto running = std::ranges::find(jobs_, id, &Job::id);
        const auto refuse = [&](const char* message) {
            print(lineOf({{"event", "error"}, {"id", id}, {"message", message}}));
        };
        if (operation == "heartbeat") {
            print(lineOf({{"event", "heartbeat"}}));
        } else if (operation != "run" && operation != "baseline" && operation != "probe" &&
                   operation != "cancel") {
            refuse("A request is a JSON object whose op is run, baseline, probe, cancel or heartbeat.");
        } else if (!id.is_primitive() || id.is_null()) {
            refuse("The request has no id.");
        } else if (operation == "cancel") {
            if (running != jobs_.end()) {
                running->lifeline.close();
            }
        } else if (running != jobs_.end()) {
            refuse("A job with this id is running.");
        } else {
            try {
                start(request);
            } catch (const std::system_error& error) {
                print(failureLine(id, std::string("The runner failed: ") + error.what()));
            }
        }
    }

    void start(const WireJson& request) {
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
            supervise(request, lifeline.reading, events.writing);
            _exit(0);
        }
        jobs_.push_back({fieldOf(request, "id"), supervisor, std::move(lifeline.writing),
                         Inbox(std::move(events.reading))});
    }

    unsigned patienceS_;
    Inbox requests_{Descriptor(STDIN_FILENO)};
    std::list<Job> jobs_;
};

/// 0 unless it is a whole number.
unsigned secondsIn(std::string_view text) {
    unsigned seconds = 0;
    return std::from_chars(text.begin(), text.end(), seconds).ptr == text.end() ? seconds : 0;
}

} // namespace

int main(int argc, char** argv) {
    const std::string_view option = argc > 1 ? argv[1] : "";
    const unsigned patienceS = argc == 3 && option == "--heartbeat" ? secondsIn(argv[2]) : 0;
    if (option == "--version") {
        std::puts("kernelscope-runner " KERNELSCOPE_VERSION);
        return 0;
    }
    if (argc > 1 && patienceS == 0) {
        const bool asked = option == "--help" || option == "-h";
        std::fputs("usage: kernelscope-runner [--version] [--heartbeat SECONDS]\n"
                   "Re-runs kernels for Kernelscope. It reads requests as JSON lines on standard input.\n"
                   "With --heartbeat, that long a silence ends it and all of its jobs.\n",
                   asked ? stdout : stderr);
        return asked ? 0 : 2;
    }
    hangUpOnSignals();
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGCHLD, SIG_DFL);
    adoptOrphans();
    int status = 0;
    try {
        Runner(patienceS).serve();
    } catch (const std::exception& error) {
        std::fprintf(stderr, "kernelscope-runner: %s\n", error.what());
        status = 1;
    }
    killDescendants();
    return status;
}
