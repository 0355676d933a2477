#pragma once

#include "gpu/protocol/outcome.h"

#include <limits>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

/// What the runner answers. docs/command-line.md gives the meaning of each field.
namespace ks {

inline constexpr double kUnmeasured = std::numeric_limits<double>::quiet_NaN();
/// Raise it when a change in the harness may give a kernel another outcome. Audits then measure anew.
inline constexpr int kChecksVersion = 4;
/// The problem of a job that was ended from outside, and may well succeed another time.
inline constexpr const char* kInterrupted = "interrupted";

struct Remark {
    std::string kind;
    std::string message;
    int line = 0;      ///< Of the kernel, from 1; 0 if it points at none.
    std::string place; ///< That line as "kernel.cu:12", where the kernel has several files.

    bool isMeans() const;
};

struct DeviceFacts {
    std::string id; ///< As `--device` takes it.
    std::string name;
    std::string driver;
    double memoryBytes = kUnmeasured;
    double bytesPerSecond = kUnmeasured;
    double fp32FlopsPerSecond = kUnmeasured;
    double fp16FlopsPerSecond = kUnmeasured;
};

/// What a machine offers for re-running, and what it lacks.
struct MachineFacts {
    std::string python;
    std::string torch;
    std::vector<DeviceFacts> devices; ///< The CPU comes last; there is none without PyTorch.
    std::vector<Remark> problems;
    std::string confinement;
    std::string runnerVersion;                ///< Empty if no runner answered.
    std::map<std::string, std::string> tools; ///< Paths by name; empty for one that is missing.
    bool refusesCounters = false;

    static MachineFacts parse(const std::string& json);
};

struct RerunResult;
using RerunResultPointer = std::shared_ptr<const RerunResult>;

struct RerunResult {
    struct Check {
        std::string family;
        std::string title;
        std::string outcome; ///< "passed", "failed", "narrow" or "skipped".
        std::string detail;
        double referenceError = kUnmeasured;
        double kernelError = kUnmeasured;
    };
    struct Closeness {
        double tolerance = kUnmeasured;
        bool passed = false;
    };
    struct Launch {
        std::string name;
        bool isOwn = false;
        double calls = 0;
        double milliseconds = kUnmeasured;
    };
    struct Side {
        double milliseconds = kUnmeasured;
        double callMs = kUnmeasured;
        double busyMs = kUnmeasured;
        double peakBytes = kUnmeasured;
        std::vector<double> samplesMs;
        std::vector<Launch> launches;
    };
    struct Speedup {
        double value = kUnmeasured;
        double low = kUnmeasured;
        double high = kUnmeasured;
        std::string conclusion;
    };
    struct Roofline {
        double bytes = kUnmeasured;
        double flops = kUnmeasured;
        double bytesPerSecond = kUnmeasured;
        double flopsPerSecond = kUnmeasured;
        double floorMs = kUnmeasured;
        std::string bound;
    };
    struct Conditions {
        std::string driver;
        std::string torch;
        std::string referenceMode;
        std::string precision;
        std::string confinement;
        double seed = kUnmeasured;
        double multiprocessorMhz = kUnmeasured;
        double memoryMhz = kUnmeasured;
        std::optional<bool> wasShared;
    };

    std::string json; ///< All of it, as the runner sent it.
    int checksVersion = 1;
    std::string workload; ///< Its name, if this is the result at one of several.
    std::vector<std::pair<std::string, std::string>> axes; ///< Of that workload.
    std::vector<RerunResultPointer> workloads;             ///< Else the result at each, whole in itself.
    std::string stage;
    std::string message;
    std::string problem; ///< What the machine or the reference lacks, if that stopped the work.
    int line = 0;        ///< Of the kernel, from 1; 0 if none is to blame.
    std::string place;   ///< As for a remark.
    std::string device;
    std::string buildMethod;
    std::string buildError; ///< The first error of a build that failed, where the kernel caught that.
    double buildS = kUnmeasured;
    double tolerance = kUnmeasured; ///< Unknown where the task's own holds.
    std::string rule;               ///< The task's own, in words; empty where allclose decides.
    double ownShare = kUnmeasured;
    Side reference;
    Side kernel;
    Speedup speedup;
    Speedup callSpeedup; ///< With the launch, as a caller sees it.
    Roofline roofline;
    Conditions conditions;
    std::vector<Closeness> allclose;
    std::vector<Check> checks;
    std::vector<Remark> findings;
    std::vector<Remark> notes;

    /// What does not parse gives a harness error.
    static RerunResult parse(const std::string& json);

    /// It says nothing about the kernel.
    bool isHarnessError() const { return stage == "harness_error"; }
    bool isFromOlderChecks() const { return checksVersion < kChecksVersion; }
    /// The first finding that is no means; null if there is none.
    const Remark* refutingFinding() const;
    RerunOutcome outcome() const;
    /// It has a finding that refutes the code at any workload.
    bool refutesCode() const;
};

/// The JSON of a result that the harness could not reach.
std::string harnessErrorJson(const std::string& message, const std::string& problem = {});

} // namespace ks
