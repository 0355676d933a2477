#include "gpu/runner/descendants.h"

#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <thread>

namespace ks {
namespace {

void killChildren() {
    std::error_code ignored;
    for (std::filesystem::directory_iterator entry("/proc", ignored), end; entry != end;
         entry.increment(ignored)) {
        // "pid (name) state parent group ...", where the name may hold anything.
        std::ostringstream status;
        status << std::ifstream(entry->path() / "stat").rdbuf();
        const std::string text = status.str();
        const std::size_t nameEnd = text.rfind(')');
        if (nameEnd == std::string::npos) {
            continue;
        }
        pid_t process = 0;
        pid_t parent = 0;
        pid_t group = 0;
        char state = 0;
        std::istringstream(text) >> process;
        std::istringstream(text.substr(nameEnd + 1)) >> state >> parent >> group;
        if (parent == getpid() && process > 0) {
            kill(group > 1 && group != getpgrp() ? -group : process, SIGKILL);
        }
    }
}

} // namespace

void adoptOrphans() {
    prctl(PR_SET_CHILD_SUBREAPER, 1);
}

void killDescendants() {
    using namespace std::chrono_literals;
    const auto deadline = std::chrono::steady_clock::now() + 30s;
    while (std::chrono::steady_clock::now() < deadline) {
        const pid_t reaped = waitpid(-1, nullptr, WNOHANG);
        if (reaped < 0 && errno == ECHILD) {
            return;
        }
        if (reaped == 0) {
            killChildren();
            std::this_thread::sleep_for(5ms);
        }
    }
}

} // namespace ks
