#pragma once

#include "gpu/cuda/library.h"

#include <array>
#include <cstdint>
#include <stdexcept>
#include <string>

namespace ks {

/// The CUDA driver API. Unlike the runtime, it works beside a PyTorch built for any version of CUDA. It is
/// spelled out so that building needs no Toolkit; a test holds it against cuda.h. Each function goes by its
/// oldest exported name that has today's signature, and throws if it fails.
class Driver {
public:
    using Device = int;
    using Address = std::uint64_t;
    using Handle = void*; ///< Of a context, a module, a function, a stream or an event.
    using Uuid = std::array<unsigned char, 16>;
    using SharedMemory = std::array<char, 64>;

    // NOLINTNEXTLINE(performance-enum-size): it is passed as the driver's own.
    enum class Attribute : unsigned {
        Multiprocessors = 16,
        L2Bytes = 38,
        MostThreads = 39,
        CapabilityMajor = 75,
        CapabilityMinor = 76,
        MostSharedBytes = 81,
        MostRegisters = 82,
        MostBlocks = 106,
        ReservedSharedBytes = 111,
    };
    static constexpr unsigned kMappedToDevice = 2;
    static constexpr unsigned kLazyPeerAccess = 1;

    template <typename... Parameters>
    struct Call {
        Library library;
        const char* name;
        int (*function)(Parameters...) = library.find<int(Parameters...)>(name);

        bool succeeds(Parameters... arguments) const {
            return function != nullptr && function(arguments...) == 0;
        }

        void operator()(Parameters... arguments) const {
            if (const int result = function != nullptr ? function(arguments...) : -1; result != 0) {
                const char* text = nullptr;
                library.succeeds<int(int, const char**)>("cuGetErrorString", result, &text);
                throw std::runtime_error(std::string("CUDA error: ") +
                                         (text != nullptr ? text : "unknown error") + " (in " + name + ")");
            }
        }
    };

    Library library{"libcuda.so.1"};
    Call<unsigned> init{library, "cuInit"};
    Call<int*> countDevices{library, "cuDeviceGetCount"};
    Call<Device*, int> device{library, "cuDeviceGet"};
    Call<char*, int, Device> name{library, "cuDeviceGetName"};
    Call<Uuid*, Device> uuid{library, "cuDeviceGetUuid"};
    Call<std::size_t*, Device> totalMemory{library, "cuDeviceTotalMem_v2"};
    Call<int*, Attribute, Device> attribute{library, "cuDeviceGetAttribute"};
    Call<Handle*, Device> retainContext{library, "cuDevicePrimaryCtxRetain"};
    Call<Handle> setContext{library, "cuCtxSetCurrent"};
    Call<> synchronize{library, "cuCtxSynchronize"};
    Call<Handle*, const void*> loadModule{library, "cuModuleLoadData"};
    Call<Handle*, Handle, const char*> function{library, "cuModuleGetFunction"};
    Call<Handle, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, Handle, void**, void**>
        launch{library, "cuLaunchKernel"};
    Call<Address*, std::size_t> allocate{library, "cuMemAlloc_v2"};
    Call<Address> release{library, "cuMemFree_v2"};
    Call<void**, std::size_t, unsigned> allocateOnHost{library, "cuMemHostAlloc"};
    Call<std::size_t*, std::size_t*> memory{library, "cuMemGetInfo_v2"};
    Call<Address, Address, std::size_t, Handle> copy{library, "cuMemcpyAsync"};
    Call<Address, unsigned char, std::size_t, Handle> fill{library, "cuMemsetD8Async"};
    Call<Handle*, unsigned> createEvent{library, "cuEventCreate"};
    Call<Handle, Handle> record{library, "cuEventRecord"};
    Call<Handle> waitFor{library, "cuEventSynchronize"};
    Call<float*, Handle, Handle> elapsed{library, "cuEventElapsedTime"};
    Call<SharedMemory*, Address> share{library, "cuIpcGetMemHandle"};
    Call<Address*, SharedMemory, unsigned> map{library, "cuIpcOpenMemHandle_v2"};
};

} // namespace ks
