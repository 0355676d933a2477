#pragma once

#include <cstddef>
#include <cstdint>

/// The timing core's C interface, which gpu/harness/core.py loads. Python code cannot patch what lies
/// behind it. A function that returns an int gives 0, or else 1 with the cause in coreError().
extern "C" {

struct CoreSpan {
    std::uintptr_t address;
    std::size_t bytes;
};

struct CoreCopy {
    std::uintptr_t to;
    std::uintptr_t from;
    std::size_t bytes;
};

struct CoreReading {
    double streamMs;   ///< Between two events on the caller's stream.
    double hostMs;     ///< Until the call returned.
    double overhangMs; ///< How much longer the whole device worked than that stream.
    std::uint64_t checksum;
};

struct CoreInterval {
    double value;
    double low;
    double high;
};

inline constexpr std::size_t kCoreHandleBytes = 64;

const char* coreError();
/// JSON: the outcome of the device probe, the driver's version and each GPU. It creates no context.
const char* coreDevices();
/// JSON: the clocks of a GPU, and how many processes use it. What the driver does not tell is left out.
const char* coreObserve(const char* uuid);

/// Chooses the first visible GPU, or else the CPU, for all that follows.
int coreOpen(int usesGpu);
/// Bytes a second read and written by a copy, and fp32 FLOP/s.
int coreMeasurePeaks(double* bandwidth, double* flops);

/// These three wait for the whole device.
int coreCopy(const CoreCopy* copies, std::size_t count);
int coreFillWithNan(const CoreSpan* spans, std::size_t count);
int coreChecksum(const CoreSpan* spans, std::size_t count, std::uint64_t* checksum);
/// On the CPU: makes all memory that is allocated from now on start as NaN, or stops that.
void corePoisonHeap(int poisons);

/// Holds the stream for `holdMs`, then refreshes the inputs, flushes L2 and starts the clock.
int coreBegin(const CoreCopy* refreshes, std::size_t count, double holdMs);
/// Waits for the whole device and starts the clock anew, so that the span includes the launch.
int coreRestart();
int coreEnd();
/// Takes the outputs' checksum in stream order, then waits for the whole device.
int coreFinish(const CoreSpan* outputs, std::size_t count, CoreReading* reading);

/// Device memory that another process can map.
int coreShare(std::size_t bytes, std::uintptr_t* address, char* handle);
int coreMap(const char* handle, std::uintptr_t* address);

/// The ratio of the medians of paired samples, with its seeded 95% bootstrap interval.
int coreRatio(const double* numerators, const double* denominators, std::size_t count, CoreInterval* ratio);
}
