// kernelscope-runner: takes requests as JSON lines on standard input, and runs each as a job of its own.

#include "gpu/protocol/request.h"
#include "gpu/runner/descendants.h"
#include "gpu/runner/hang_up.h"
#include "gpu/runner/jobs.h"
#include "gpu/runner/supervisor.h"

#include <poll.h>
#include <sched.h>
#include <unistd.h>

#include <charconv>
#include <csignal>
#include <cstdio>
#include <fstream>

namespace {

using namespace ks;

/// Slurm and containers may allow fewer than the machine has.
int usableCores() {
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0
               ? CPU_COUNT(&allowed)
               : static_cast<int>(sysconf(_SC_NPROCESSORS_ONLN));
}

/// Likewise. A control group without a limit says "max".
std::uint64_t usableMemory() {
    const auto whole = static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE));
    std::uint64_t limit = 0;
    return std::ifstream("/sys/fs/cgroup/memory.max") >> limit ? std::min(limit, whole) : whole;
}

/// 0 unless it is a whole number.
unsigned secondsIn(std::string_view text) {
    unsigned seconds = 0;
    return std::from_chars(text.begin(), text.end(), seconds).ptr == text.end() ? seconds : 0;
}

std::chrono::seconds idleLimit() {
    const char* chosen = std::getenv("KERNELSCOPE_SPARE_SECONDS");
    return std::chrono::seconds(chosen != nullptr ? secondsIn(chosen) : kSpareSeconds);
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
                      {"memory_bytes", usableMemory()},
                      {"confines", true},
                      {"prepares", true}}));
        hangUpAfter(patienceS_);
        while (requests_.source().isOpen() || !jobs_.isEmpty()) {
            constexpr int kTickMs = 1000;
            std::vector<pollfd> watched = jobs_.descriptors();
            watched.push_back({requests_.source().number(), POLLIN, 0});
            if (poll(watched.data(), watched.size(), jobs_.isEmpty() ? -1 : kTickMs) < 0) {
                continue;
            }
            print(jobs_.follow(std::span(watched).first(watched.size() - 1)));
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
        jobs_.stop();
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
        const auto refuse = [&](const char* message) {
            print(lineOf({{"event", "error"}, {"id", id}, {"message", message}}));
        };
        if (operation == "heartbeat") {
            print(lineOf({{"event", "heartbeat"}}));
        } else if (operation == "prepare") {
            jobs_.prepare(request);
        } else if (operation != "run" && operation != "baseline" && operation != "probe" &&
                   operation != "cancel") {
            refuse(
                "A request is a JSON object whose op is run, baseline, probe, prepare, cancel or heartbeat.");
        } else if (!id.is_primitive() || id.is_null()) {
            refuse("The request has no id.");
        } else if (operation == "cancel") {
            jobs_.cancel(id);
        } else if (jobs_.has(id)) {
            refuse("A job with this id is running.");
        } else {
            try {
                jobs_.start(request);
            } catch (const std::system_error& error) {
                print(failureLine(id, std::string("The runner failed: ") + error.what()));
            }
        }
    }

    unsigned patienceS_;
    Inbox requests_{Descriptor(STDIN_FILENO)};
    Jobs jobs_{idleLimit()};
};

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
