#include "gpu/cuda/device_probe.h"

#include "gpu/cuda/driver.h"

namespace ks {
namespace {

std::string spelled(const Driver::Uuid& uuid) {
    constexpr std::string_view kDigits = "0123456789abcdef";
    std::string text = "GPU";
    for (int index = 0; const unsigned char byte : uuid) {
        if (index <= 10 && index % 2 == 0 && index != 2) {
            text += '-';
        }
        text += kDigits[byte / 16];
        text += kDigits[byte % 16];
        ++index;
    }
    return text;
}

DeviceProbe::Gpu describe(const Driver& driver, Driver::Device device) {
    using enum Driver::Attribute;
    const auto attribute = [&](Driver::Attribute which) {
        int value = 0;
        driver.attribute.succeeds(&value, which, device);
        return value;
    };
    std::array<char, 256> name{};
    Driver::Uuid uuid{};
    std::size_t memory = 0;
    driver.name.succeeds(name.data(), static_cast<int>(name.size()), device);
    driver.uuid.succeeds(&uuid, device);
    driver.totalMemory.succeeds(&memory, device);
    return {name.data(),
            spelled(uuid),
            std::to_string(attribute(CapabilityMajor)) + '.' + std::to_string(attribute(CapabilityMinor)),
            memory,
            {{"multiprocessors", attribute(Multiprocessors)},
             {"threads", attribute(MostThreads)},
             {"blocks", attribute(MostBlocks)},
             {"registers", attribute(MostRegisters)},
             {"shared_bytes", attribute(MostSharedBytes)},
             {"reserved_bytes", attribute(ReservedSharedBytes)}}};
}

} // namespace

DeviceProbe probeDevices(const char* driverLibrary) {
    const Driver driver{Library(driverLibrary)};
    if (!driver.library.isLoaded()) {
        return {DeviceProbe::Outcome::NoDriver};
    }
    int count = 0;
    if (!driver.init.succeeds(0) || !driver.countDevices.succeeds(&count)) {
        return {DeviceProbe::Outcome::NoDevice};
    }
    std::vector<DeviceProbe::Gpu> gpus;
    for (int ordinal = 0; ordinal < count; ++ordinal) {
        if (Driver::Device device = 0; driver.device.succeeds(&device, ordinal)) {
            gpus.push_back(describe(driver, device));
        }
    }
    return {gpus.empty() ? DeviceProbe::Outcome::NoDevice : DeviceProbe::Outcome::Found, gpus};
}

} // namespace ks
