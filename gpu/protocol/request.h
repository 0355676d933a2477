#pragma once

#include "gpu/protocol/target.h"

#include <map>
#include <optional>
#include <vector>

/// What the runner is asked. docs/runner.md specifies the lines.
namespace ks {

inline constexpr int kProtocolVersion = 1;
/// How long a runner keeps processes ready for the next job.
inline constexpr unsigned kSpareSeconds = 300;
inline constexpr const char* kCpuDevice = "cpu";
inline constexpr const char* kEveryGpu = "cuda";
inline constexpr const char* kTasksPrecision = "task";

struct RerunSettings {
    static constexpr int kUsualTimeoutS = 180;

    Target target;
    std::string device = kEveryGpu;      ///< Or "cpu", or GPUs by number, as in "cuda:0,2".
    std::string referenceMode = "eager"; ///< Or "tf32" or "compile".
    /// These two override the run's rules, which makes a result a try.
    std::string precision = kTasksPrecision; ///< Or "fp32", "fp16" or "bf16", to cast both models.
    double tolerance = 0;                    ///< Of allclose; 0 for no override.
    double timeoutS = kUsualTimeoutS;
    bool isInBatch = false;     ///< It is timed for 3 s at most, not 15.
    bool readsCounters = false; ///< With Nsight Compute, for its profile.
    std::optional<std::uint32_t> seed;

    /// Each device that it names, as the runner takes one. Of every GPU, only the first is known to exist.
    std::vector<std::string> namedDevices() const;
};

struct RerunRequest {
    std::string reference;
    std::string kernel;
    RerunSettings settings;
    bool isBaseline = false; ///< There is no kernel, and the reference alone is timed.
    std::string workloads;   ///< JSON lines, for a definition that brings none.
    /// This machine's file for each path that the workloads name.
    std::map<std::string, std::string> blobFiles;
};

/// Each ends in a line break.
std::string runLine(int id, const RerunRequest& request, const std::string& device,
                    const std::map<std::string, std::string>& blobsInBase64);
std::string prepareLine(const RerunRequest& request);
std::string probeLine(int id, const Target& target, bool measuresPeaks);
std::string heartbeatLine();
std::string cancelLine(int id);

} // namespace ks
