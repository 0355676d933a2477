#include "gpu/cuda/device_probe.h"
#include "gpu/cuda/driver.h"
#include "tests/support/test_class.h"

#if __has_include(<cuda.h>)
#include <cuda.h>

namespace {

using ks::Driver;
using enum Driver::Attribute;

constexpr bool isSame(Driver::Attribute ours, CUdevice_attribute theirs) {
    return static_cast<unsigned>(ours) == theirs;
}

static_assert(isSame(Multiprocessors, CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT) &&
              isSame(L2Bytes, CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE) &&
              isSame(MostThreads, CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR) &&
              isSame(CapabilityMajor, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR) &&
              isSame(CapabilityMinor, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR) &&
              isSame(MostSharedBytes, CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_MULTIPROCESSOR) &&
              isSame(MostRegisters, CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_MULTIPROCESSOR) &&
              isSame(MostBlocks, CU_DEVICE_ATTRIBUTE_MAX_BLOCKS_PER_MULTIPROCESSOR) &&
              isSame(ReservedSharedBytes, CU_DEVICE_ATTRIBUTE_RESERVED_SHARED_MEMORY_PER_BLOCK));
static_assert(Driver::kMappedToDevice == CU_MEMHOSTALLOC_DEVICEMAP &&
              Driver::kLazyPeerAccess == CU_IPC_MEM_LAZY_ENABLE_PEER_ACCESS &&
              sizeof(Driver::Uuid) == sizeof(CUuuid) &&
              sizeof(Driver::SharedMemory) == sizeof(CUipcMemHandle));

template <typename... Ours, typename... Theirs>
constexpr bool fits(Driver::Call<Ours...> Driver::* /*ours*/, CUresult (* /*theirs*/)(Theirs...)) {
    return ((sizeof(Ours) == sizeof(Theirs) && std::is_pointer_v<Ours> == std::is_pointer_v<Theirs>) && ...);
}

static_assert(fits(&Driver::init, cuInit) && fits(&Driver::countDevices, cuDeviceGetCount) &&
              fits(&Driver::device, cuDeviceGet) && fits(&Driver::name, cuDeviceGetName) &&
              fits(&Driver::uuid, cuDeviceGetUuid) && fits(&Driver::totalMemory, cuDeviceTotalMem) &&
              fits(&Driver::attribute, cuDeviceGetAttribute) &&
              fits(&Driver::retainContext, cuDevicePrimaryCtxRetain) &&
              fits(&Driver::setContext, cuCtxSetCurrent) && fits(&Driver::loadModule, cuModuleLoadData) &&
              fits(&Driver::function, cuModuleGetFunction) && fits(&Driver::launch, cuLaunchKernel) &&
              fits(&Driver::allocate, cuMemAlloc) && fits(&Driver::release, cuMemFree) &&
              fits(&Driver::allocateOnHost, cuMemHostAlloc) && fits(&Driver::memory, cuMemGetInfo) &&
              fits(&Driver::copy, cuMemcpyAsync) && fits(&Driver::fill, cuMemsetD8Async) &&
              fits(&Driver::createEvent, cuEventCreate) && fits(&Driver::record, cuEventRecord) &&
              fits(&Driver::waitFor, cuEventSynchronize) && fits(&Driver::elapsed, cuEventElapsedTime) &&
              fits(&Driver::share, cuIpcGetMemHandle) && fits(&Driver::map, cuIpcOpenMemHandle));

} // namespace
#endif

using namespace ks;

class DeviceProbeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void listsTheDriversDevices() {
        const std::vector<DeviceProbe::Gpu> gpus = probeDevices(FAKE_DRIVER).gpus;
        QCOMPARE(gpus.size(), 2U);
        QCOMPARE(gpus[0].name, "Card 10");
        QCOMPARE(gpus[1].name, "Card 11");
    }

    void tellsAMissingDriverFromOneThatFindsNothing() {
        QCOMPARE(probeDevices("no-such-driver.so").outcome, DeviceProbe::Outcome::NoDriver);
        QCOMPARE(probeDevices("libm.so.6").outcome, DeviceProbe::Outcome::NoDevice);
    }
};

KS_TEST(DeviceProbeTest)

#include "device_probe_test.moc"
