#pragma once

#include "gpu/cuda/core.h"

#include <chrono>
#include <memory>
#include <span>

namespace ks {

/// What the timing core needs of a device; core.h says what each step does. All throw std::runtime_error.
class Backend {
public:
    struct Peaks {
        double bytesPerSecond = 0;
        double flopsPerSecond = 0;
    };

    virtual ~Backend() = default;

    virtual void copy(std::span<const CoreCopy> copies) = 0;
    virtual void fillWithNan(std::span<const CoreSpan> spans) = 0;
    virtual void begin(std::span<const CoreCopy> refreshes, double holdMs) = 0;
    virtual void restart() = 0;
    virtual void end() = 0;
    /// Gives the checksum and the overhang.
    virtual CoreReading finish(std::span<const CoreSpan> outputs) = 0;
    virtual double elapsedMs() = 0;

    virtual Peaks measurePeaks() = 0;
    virtual std::uintptr_t share(std::size_t bytes, char* handle) = 0;
    virtual std::uintptr_t map(const char* handle) = 0;
};

std::unique_ptr<Backend> makeCpuBackend();
std::unique_ptr<Backend> makeGpuBackend();

inline double millisecondsSince(std::chrono::steady_clock::time_point start) {
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

} // namespace ks
