#pragma once

#include <string>

/// What NVIDIA's management library tells. Nothing here changes a setting.
namespace ks {

/// 0 where unknown.
struct GpuActivity {
    unsigned multiprocessorMhz = 0;
    unsigned memoryMhz = 0;
    unsigned processes = 0;
};

/// Empty if unknown.
std::string driverVersion();
GpuActivity observeGpu(const char* uuid);

} // namespace ks
