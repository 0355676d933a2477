#pragma once

#include <cstdint>

#ifdef __CUDACC__
#define KERNELSCOPE_ON_BOTH __host__ __device__
#else
#define KERNELSCOPE_ON_BOTH
#endif

namespace ks {

/// A checksum is the sum of these terms, so any number of threads may add them in any order.
KERNELSCOPE_ON_BOTH inline std::uint64_t checksumTerm(std::uint32_t word, std::uint64_t position) {
    std::uint64_t term = (position + 1) * 0x9E3779B97F4A7C15U + word;
    term = (term ^ term >> 32U) * 0xD6E8FEB86659FD93U;
    return term ^ term >> 32U;
}

/// The word at `index` of memory with any alignment; past the end it reads zeros.
KERNELSCOPE_ON_BOTH inline std::uint32_t wordAt(const unsigned char* bytes, std::uint64_t size,
                                                std::uint64_t index) {
    std::uint32_t word = 0;
    for (std::uint64_t at = 4 * index; at < 4 * index + 4 && at < size; ++at) {
        word |= std::uint32_t{bytes[at]} << 8 * (at % 4);
    }
    return word;
}

} // namespace ks
