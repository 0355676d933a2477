#pragma once

#include <cstdint>
#include <optional>
#include <string>

/// What the runner is asked. docs/runner.md specifies the lines.
namespace ks {

inline constexpr int kProtocolVersion = 1;
inline constexpr const char* kCpuDevice = "cpu";

struct RerunSettings {
    static constexpr int kUsualTimeoutS = 180;

    std::string device = "cuda:0";
    std::string python;                  ///< Empty to look for one that has PyTorch.
    std::string referenceMode = "eager"; ///< Or "tf32" or "compile".
    std::string precision = "task";      ///< Or "fp32", "fp16" or "bf16", to cast both models.
    double tolerance = 0;                ///< Of allclose; 0 for the log's.
    bool logIsLenient = false;           ///< The log's tolerance is 1e-2, not 1e-4.
    double timeoutS = kUsualTimeoutS;
    bool isInBatch = false; ///< It is timed for 3 s at most, not 15.
    std::optional<std::uint32_t> seed;
};

struct RerunRequest {
    std::string reference;
    std::string kernel;
    RerunSettings settings;
};

/// Each ends in a line break.
std::string runLine(int id, const RerunRequest& request);
std::string probeLine(int id, const std::string& python);
std::string cancelLine(int id);

} // namespace ks
