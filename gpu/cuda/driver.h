#pragma once

#include "gpu/cuda/library.h"

#include <cuda.h>

#include <stdexcept>
#include <string>

namespace ks {

/// The CUDA driver API. Unlike the runtime, it works beside a PyTorch built for any version of CUDA.
/// Each function goes by its oldest exported name that has today's signature, and throws if it fails.
class Driver {
    static const Library& library() {
        static const Library only("libcuda.so.1");
        return only;
    }

    template <typename Function>
    class Call {
    public:
        explicit Call(const char* name) : name_(name), function_(library().find<Function>(name)) {}

        template <typename... Arguments>
        void operator()(Arguments... arguments) const {
            const CUresult result = function_ != nullptr ? function_(arguments...) : CUDA_ERROR_NOT_FOUND;
            if (result != CUDA_SUCCESS) {
                const char* text = "unknown error";
                library().succeeds<decltype(cuGetErrorString)>("cuGetErrorString", result, &text);
                throw std::runtime_error(std::string("CUDA error: ") + text + " (in " + name_ + ")");
            }
        }

    private:
        const char* name_;
        Function* function_;
    };

public:
    Call<decltype(cuInit)> init{"cuInit"};
    Call<decltype(cuDeviceGet)> device{"cuDeviceGet"};
    Call<decltype(cuDeviceGetAttribute)> attribute{"cuDeviceGetAttribute"};
    Call<decltype(cuDevicePrimaryCtxRetain)> retainContext{"cuDevicePrimaryCtxRetain"};
    Call<decltype(cuCtxSetCurrent)> setContext{"cuCtxSetCurrent"};
    Call<CUresult()> synchronize{"cuCtxSynchronize"};
    Call<decltype(cuModuleLoadData)> loadModule{"cuModuleLoadData"};
    Call<decltype(cuModuleGetFunction)> function{"cuModuleGetFunction"};
    Call<decltype(cuLaunchKernel)> launch{"cuLaunchKernel"};
    Call<decltype(cuMemAlloc)> allocate{"cuMemAlloc_v2"};
    Call<decltype(cuMemFree)> release{"cuMemFree_v2"};
    Call<decltype(cuMemHostAlloc)> allocateOnHost{"cuMemHostAlloc"};
    Call<decltype(cuMemGetInfo)> memory{"cuMemGetInfo_v2"};
    Call<decltype(cuMemcpyAsync)> copy{"cuMemcpyAsync"};
    Call<decltype(cuMemsetD8Async)> fill{"cuMemsetD8Async"};
    Call<decltype(cuEventCreate)> createEvent{"cuEventCreate"};
    Call<decltype(cuEventRecord)> record{"cuEventRecord"};
    Call<decltype(cuEventSynchronize)> waitFor{"cuEventSynchronize"};
    Call<decltype(cuEventElapsedTime)> elapsed{"cuEventElapsedTime"};
    Call<decltype(cuIpcGetMemHandle)> share{"cuIpcGetMemHandle"};
    Call<decltype(cuIpcOpenMemHandle)> map{"cuIpcOpenMemHandle_v2"};
};

} // namespace ks
