// The timing core's device code. It is built to PTX, which the driver compiles for the GPU at hand.
// gpu/harness/tasks/launches.py knows these kernels by their names.

#include "gpu/cuda/checksum.h"

namespace {

__device__ std::uint64_t threadIndex() {
    return std::uint64_t{blockIdx.x} * blockDim.x + threadIdx.x;
}

__device__ std::uint64_t threadCount() {
    return std::uint64_t{gridDim.x} * blockDim.x;
}

__device__ std::uint64_t nanoseconds() {
    std::uint64_t now = 0;
    asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(now));
    return now;
}

} // namespace

extern "C" __global__ void kernelscope_hold(std::uint64_t duration) {
    const std::uint64_t start = nanoseconds();
    while (nanoseconds() - start < duration) {
    }
}

// It reads, since writing would leave dirty lines whose eviction the timed call would pay for.
extern "C" __global__ void kernelscope_flush(uint4* zeros, std::uint64_t count) {
    unsigned seen = 0;
    for (std::uint64_t index = threadIndex(); index < count; index += threadCount()) {
        const uint4 value = zeros[index];
        seen |= value.x | value.y | value.z | value.w;
    }
    if (seen != 0) {
        zeros->x = 0;
    }
}

// It goes from the end, to meet a kernel that is still writing rather than trail it.
extern "C" __global__ void kernelscope_checksum(const unsigned char* bytes, std::uint64_t size,
                                                std::uint64_t position, std::uint64_t* sumOfBlock) {
    __shared__ unsigned long long total;
    if (threadIdx.x == 0) {
        total = 0;
    }
    __syncthreads();
    const std::uint64_t words = size / 4;
    const bool aligned = reinterpret_cast<std::uintptr_t>(bytes) % 4 == 0;
    unsigned long long sum =
        threadIndex() == 0 ? ks::checksumTerm(ks::wordAt(bytes, size, words), position + words) : 0;
#pragma unroll 4
    for (std::uint64_t back = threadIndex(); back < words; back += threadCount()) {
        const std::uint64_t index = words - 1 - back;
        sum += ks::checksumTerm(aligned ? reinterpret_cast<const std::uint32_t*>(bytes)[index]
                                        : ks::wordAt(bytes, size, index),
                                position + index);
    }
    for (int distance = warpSize / 2; distance > 0; distance /= 2) {
        sum += __shfl_down_sync(~0U, sum, distance);
    }
    if (threadIdx.x % warpSize == 0) {
        atomicAdd(&total, sum);
    }
    __syncthreads();
    if (threadIdx.x == 0) {
        sumOfBlock[blockIdx.x] += total;
    }
}

// Each round is 256 fused multiply-adds, in eight independent chains.
extern "C" __global__ void kernelscope_multiply_add(float* sink, float factor, int rounds) {
    float chains[8];
    for (int chain = 0; chain < 8; ++chain) {
        chains[chain] = static_cast<float>(threadIdx.x + chain);
    }
    for (int round = 0; round < rounds; ++round) {
#pragma unroll
        for (int step = 0; step < 256; ++step) {
            chains[step % 8] = fmaf(chains[step % 8], factor, 1.0F);
        }
    }
    float sum = 0;
    for (const float chain : chains) {
        sum += chain;
    }
    if (sum < 0) {
        *sink = sum;
    }
}
