#include "gpu/runner/harness_process.h"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstring>
#include <fstream>

namespace ks {
namespace {

namespace fs = std::filesystem;

constexpr int kReportDescriptor = 3;

fs::path harnessFolder() {
    fs::path folder =
        fs::read_symlink("/proc/self/exe").parent_path().parent_path() / "lib/kernelscope/harness";
    if (!fs::exists(folder / "__main__.py")) {
        throw HarnessProcess::Missing("no_runner", "The harness is not in " + folder.string() +
                                                       ". Build or install Kernelscope again.");
    }
    return folder;
}

/// Only this machine knows where its home folder is.
std::string pythonOf(const WireJson& request) {
    const std::string chosen = textOf(request, "python");
    if (const char* home = std::getenv("HOME"); home != nullptr && chosen.starts_with("~/")) {
        return home + chosen.substr(1);
    }
    return chosen.empty() ? "python3" : chosen;
}

/// Returns an errno value.
int spawn(pid_t& process, std::vector<std::string> arguments, int input, int output, int reports) {
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&files, output, STDERR_FILENO);
    posix_spawn_file_actions_adddup2(&files, reports, kReportDescriptor);
    sigset_t all;
    sigfillset(&all);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);

    std::vector<char*> pointers(arguments.size() + 1);
    std::ranges::transform(arguments, pointers.begin(), [](std::string& each) { return each.data(); });
    const int error = posix_spawnp(&process, pointers[0], &files, &attributes, pointers.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    return error;
}

} // namespace

WireJson placementOf(const WireJson& request) {
    WireJson placement;
    for (const char* key : {"op", "python", "device", "unconfined", "readable", "peaks"}) {
        placement[key] = fieldOf(request, key);
    }
    return placement;
}

HarnessProcess::Folder::Folder() {
    std::string pattern = fs::absolute(fs::temp_directory_path() / "kernelscope-job-XXXXXX");
    if (mkdtemp(pattern.data()) == nullptr) {
        throw std::system_error(errno, std::generic_category(), "cannot make " + pattern);
    }
    path = pattern;
}

HarnessProcess::Folder::~Folder() {
    std::error_code ignored;
    fs::remove_all(path, ignored);
}

HarnessProcess::HarnessProcess(const WireJson& forecast) {
    write("job.json", forecast);
    Pipe input = Pipe::make();
    Pipe reports = Pipe::make();
    Pipe output = Pipe::make();
    const std::string python = pythonOf(forecast);
    const int error = spawn(process_, {python, "-u", harnessFolder(), "start", folder_.path},
                            input.reading.number(), output.writing.number(), reports.writing.number());
    if (error != 0) {
        throw Missing("no_python", "Cannot start " + python + ": " + std::strerror(error) +
                                       ". Choose a Python that has PyTorch.");
    }
    reports_ = Inbox(std::move(reports.reading));
    output_ = Inbox(std::move(output.reading));
    input_ = std::move(input.writing);
}

void HarnessProcess::give(const WireJson& request) {
    write("request.json", request);
    input_.close();
}

void HarnessProcess::write(const char* name, const WireJson& json) const {
    if (!(std::ofstream(folder_.path / name) << lineOf(json) << std::flush)) {
        throw std::system_error(errno, std::generic_category(), "cannot write in " + folder_.path.string());
    }
}

std::optional<HarnessProcess::End> HarnessProcess::end() const {
    int status = 0;
    if (waitpid(process_, &status, WNOHANG) != process_) {
        return std::nullopt;
    }
    // Bubblewrap reports a signal as a shell does.
    constexpr int kSignalBase = 128;
    const int signal = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status) - kSignalBase;
    if (signal <= 0 || signal >= NSIG) {
        return End{"ended with status " + std::to_string(WEXITSTATUS(status))};
    }
    return End{"was killed by signal " + std::to_string(signal),
               signal == SIGKILL || signal == SIGTERM || signal == SIGHUP || signal == SIGINT};
}

} // namespace ks
