#include "gpu/cuda/management.h"

#include "gpu/cuda/library.h"

#include <array>

namespace ks {
namespace {

const Library& management() {
    static const Library library = [] {
        const Library loaded("libnvidia-ml.so.1");
        loaded.succeeds<int()>("nvmlInit_v2");
        return loaded;
    }();
    return library;
}

} // namespace

std::string driverVersion() {
    std::array<char, 96> version{};
    management().succeeds<int(char*, unsigned)>("nvmlSystemGetDriverVersion", version.data(),
                                                static_cast<unsigned>(version.size()));
    return version.data();
}

GpuActivity observeGpu(const char* uuid) {
    constexpr int kMultiprocessorClock = 1;
    constexpr int kMemoryClock = 2;
    const Library& nvml = management();
    GpuActivity activity;
    void* device = nullptr;
    if (nvml.succeeds<int(const char*, void**)>("nvmlDeviceGetHandleByUUID", uuid, &device)) {
        using ReadClock = int(void*, int, unsigned*);
        nvml.succeeds<ReadClock>("nvmlDeviceGetClockInfo", device, kMultiprocessorClock,
                                 &activity.multiprocessorMhz);
        nvml.succeeds<ReadClock>("nvmlDeviceGetClockInfo", device, kMemoryClock, &activity.memoryMhz);
        // Given no room, it fails, but tells the count.
        nvml.succeeds<int(void*, unsigned*, void*)>("nvmlDeviceGetComputeRunningProcesses_v3", device,
                                                    &activity.processes, nullptr);
    }
    return activity;
}

} // namespace ks
