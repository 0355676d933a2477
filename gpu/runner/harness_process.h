#pragma once

#include "gpu/protocol/json_line.h"
#include "gpu/runner/pipe.h"

#include <sys/types.h>

#include <filesystem>

namespace ks {

/// The part of a request that decides which processes can serve it: where they run, and what they may see.
WireJson placementOf(const WireJson& request);

/// The Python harness for one request, in a process group and a temporary folder of its own.
class HarnessProcess {
public:
    class Missing : public std::runtime_error {
    public:
        Missing(const char* problem, const std::string& message)
            : std::runtime_error(message), problem_(problem) {}
        const char* problem() const { return problem_; }

    private:
        const char* problem_;
    };

    struct End {
        std::string how; ///< As in "was killed by signal 9".
        bool isFromOutside = false;
    };

    /// `forecast` is a placement, and may have a kernel like the one to come, whose code is not run. Throws
    /// Missing or std::system_error.
    explicit HarnessProcess(const WireJson& forecast);
    /// Once, with the forecast's placement. Throws std::system_error.
    void give(const WireJson& request);

    /// Its events. The kernel's process does not inherit this channel.
    Inbox& reports() { return reports_; }
    /// Standard output and error of it and of all that it starts.
    Inbox& output() { return output_; }
    /// Nothing while it runs.
    std::optional<End> end() const;

private:
    struct Folder {
        Folder();
        Folder(const Folder&) = delete;
        Folder& operator=(const Folder&) = delete;
        ~Folder();

        std::filesystem::path path;
    };

    void write(const char* name, const WireJson& json) const;

    Folder folder_;
    Descriptor input_; ///< Its end says that the request is there.
    Inbox reports_{Descriptor()};
    Inbox output_{Descriptor()};
    pid_t process_ = 0;
};

} // namespace ks
