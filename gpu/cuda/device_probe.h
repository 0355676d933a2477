#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace ks {

struct DeviceProbe {
    enum class Outcome : std::uint8_t { Found, NoDriver, NoDevice };

    struct Gpu {
        std::string name;
        std::string uuid;       ///< As nvidia-smi spells it.
        std::string capability; ///< "9.0"
        std::size_t memoryBytes = 0;
        /// What decides occupancy, by its name in JSON.
        std::map<std::string, int> limits;
    };

    Outcome outcome = Outcome::NoDriver;
    std::vector<Gpu> gpus;
};

/// Asks the NVIDIA driver for this machine's GPUs. It creates no context, but may take seconds.
DeviceProbe probeDevices(const char* driverLibrary = "libcuda.so.1");

} // namespace ks
