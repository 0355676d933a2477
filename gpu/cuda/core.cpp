#include "gpu/cuda/core.h"

#include "gpu/cuda/backend.h"
#include "gpu/cuda/device_probe.h"
#include "gpu/cuda/management.h"
#include "gpu/cuda/ratio.h"

#include <malloc.h>
#include <nlohmann/json.hpp>

#include <chrono>

namespace {

using namespace ks;
using Clock = std::chrono::steady_clock;

struct State {
    Backend* backend = nullptr; ///< Never freed: at exit the driver may be gone first.
    std::string error;
    std::string answer;
    Clock::time_point begun;
    double hostMs = 0;
};

State& state() {
    static State only;
    return only;
}

template <typename Action>
int guarded(Action action) {
    try {
        action();
        return 0;
    } catch (const std::exception& error) {
        state().error = error.what();
        return 1;
    }
}

Backend& backend() {
    if (state().backend == nullptr) {
        throw std::logic_error("the timing core is not open");
    }
    return *state().backend;
}

const char* answer(const nlohmann::json& json) {
    state().answer = json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    return state().answer.c_str();
}

const char* keyOf(DeviceProbe::Outcome outcome) {
    switch (outcome) {
    case DeviceProbe::Outcome::NoDriver: return "no_driver";
    case DeviceProbe::Outcome::NoDevice: return "no_gpu";
    case DeviceProbe::Outcome::Found: break;
    }
    return "found";
}

} // namespace

const char* coreError() {
    return state().error.c_str();
}

const char* coreDevices() {
    const DeviceProbe probe = probeDevices();
    nlohmann::json devices = nlohmann::json::array();
    for (const DeviceProbe::Gpu& gpu : probe.gpus) {
        devices.push_back({{"name", gpu.name},
                           {"uuid", gpu.uuid},
                           {"memory_bytes", gpu.memoryBytes},
                           {"capability", gpu.capability},
                           {"limits", gpu.limits},
                           {"driver", driverVersion()}});
    }
    return answer({{"outcome", keyOf(probe.outcome)}, {"devices", devices}});
}

const char* coreObserve(const char* uuid) {
    const GpuActivity activity = observeGpu(uuid);
    nlohmann::json json = nlohmann::json::object();
    for (const auto& [key, value] :
         {std::pair{"sm_mhz", activity.multiprocessorMhz}, std::pair{"memory_mhz", activity.memoryMhz},
          std::pair{"processes", activity.processes}}) {
        if (value > 0) {
            json[key] = value;
        }
    }
    return answer(json);
}

int coreOpen(int usesGpu) {
    return guarded([&] { state().backend = (usesGpu != 0 ? makeGpuBackend() : makeCpuBackend()).release(); });
}

int coreMeasurePeaks(double* bandwidth, double* flops) {
    return guarded([&] {
        const Backend::Peaks peaks = backend().measurePeaks();
        *bandwidth = peaks.bytesPerSecond;
        *flops = peaks.flopsPerSecond;
    });
}

int coreCopy(const CoreCopy* copies, std::size_t count) {
    return guarded([&] { backend().copy({copies, count}); });
}

int coreFillWithNan(const CoreSpan* spans, std::size_t count) {
    return guarded([&] { backend().fillWithNan({spans, count}); });
}

int coreChecksum(const CoreSpan* spans, std::size_t count, std::uint64_t* checksum) {
    return guarded([&] { *checksum = backend().finish({spans, count}).checksum; });
}

void corePoisonHeap([[maybe_unused]] int poisons) {
#ifdef M_PERTURB
    // New memory gets the complement of the low byte, and 0 would switch it off.
    mallopt(M_PERTURB, poisons != 0 ? 0x100 : 0);
#endif
}

int coreBegin(const CoreCopy* refreshes, std::size_t count, double holdMs) {
    return guarded([&] {
        backend().begin({refreshes, count}, holdMs);
        state().begun = Clock::now();
    });
}

int coreRestart() {
    return guarded([] { backend().restart(); });
}

int coreEnd() {
    state().hostMs = millisecondsSince(state().begun);
    return guarded([] { backend().end(); });
}

int coreFinish(const CoreSpan* outputs, std::size_t count, CoreReading* reading) {
    return guarded([&] {
        *reading = backend().finish({outputs, count});
        reading->streamMs = backend().elapsedMs();
        reading->hostMs = state().hostMs;
    });
}

int coreShare(std::size_t bytes, std::uintptr_t* address, char* handle) {
    return guarded([&] { *address = backend().share(bytes, handle); });
}

int coreMap(const char* handle, std::uintptr_t* address) {
    return guarded([&] { *address = backend().map(handle); });
}

int coreRatio(const double* numerators, const double* denominators, std::size_t count, CoreInterval* ratio) {
    return guarded([&] { *ratio = ratioOfMedians({numerators, count}, {denominators, count}); });
}
