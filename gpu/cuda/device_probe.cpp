#include "gpu/cuda/device_probe.h"

#ifdef KERNELSCOPE_WITH_CUDA
#include "gpu/cuda/library.h"

#include <cuda.h>

#include <array>
#endif

namespace ks {

#ifdef KERNELSCOPE_WITH_CUDA

namespace {

std::string spelled(const CUuuid& uuid) {
    constexpr std::string_view kDigits = "0123456789abcdef";
    std::string text = "GPU";
    for (int index = 0; const char byte : uuid.bytes) {
        if (index <= 10 && index % 2 == 0 && index != 2) {
            text += '-';
        }
        text += kDigits[static_cast<unsigned char>(byte) / 16];
        text += kDigits[static_cast<unsigned char>(byte) % 16];
        ++index;
    }
    return text;
}

DeviceProbe::Gpu describe(const Library& driver, CUdevice device) {
    const auto attribute = [&](CUdevice_attribute which) {
        int value = 0;
        driver.succeeds<decltype(cuDeviceGetAttribute)>("cuDeviceGetAttribute", &value, which, device);
        return value;
    };
    std::array<char, 256> name{};
    CUuuid uuid{};
    std::size_t memory = 0;
    driver.succeeds<decltype(cuDeviceGetName)>("cuDeviceGetName", name.data(), static_cast<int>(name.size()),
                                               device);
    driver.succeeds<decltype(cuDeviceGetUuid)>("cuDeviceGetUuid", &uuid, device);
    driver.succeeds<decltype(cuDeviceTotalMem)>("cuDeviceTotalMem_v2", &memory, device);
    return {name.data(),
            spelled(uuid),
            std::to_string(attribute(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR)) + '.' +
                std::to_string(attribute(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR)),
            memory,
            {{"multiprocessors", attribute(CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT)},
             {"threads", attribute(CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR)},
             {"blocks", attribute(CU_DEVICE_ATTRIBUTE_MAX_BLOCKS_PER_MULTIPROCESSOR)},
             {"registers", attribute(CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_MULTIPROCESSOR)},
             {"shared_bytes", attribute(CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_MULTIPROCESSOR)},
             {"reserved_bytes", attribute(CU_DEVICE_ATTRIBUTE_RESERVED_SHARED_MEMORY_PER_BLOCK)}}};
}

} // namespace

DeviceProbe probeDevices(const char* driverLibrary) {
    const Library driver(driverLibrary);
    if (!driver.isLoaded()) {
        return {DeviceProbe::Outcome::NoDriver};
    }
    int count = 0;
    if (!driver.succeeds<decltype(cuInit)>("cuInit", 0U) ||
        !driver.succeeds<decltype(cuDeviceGetCount)>("cuDeviceGetCount", &count)) {
        return {DeviceProbe::Outcome::NoDevice};
    }
    std::vector<DeviceProbe::Gpu> gpus;
    for (int ordinal = 0; ordinal < count; ++ordinal) {
        if (CUdevice device = 0; driver.succeeds<decltype(cuDeviceGet)>("cuDeviceGet", &device, ordinal)) {
            gpus.push_back(describe(driver, device));
        }
    }
    return {gpus.empty() ? DeviceProbe::Outcome::NoDevice : DeviceProbe::Outcome::Found, gpus};
}

#else

DeviceProbe probeDevices(const char* /*driverLibrary*/) {
    return {DeviceProbe::Outcome::BuiltWithoutCuda};
}

#endif

} // namespace ks
