#include "gpu/cuda/backend.h"
#include "gpu/cuda/checksum.h"

#include <malloc.h>

#include <cstring>
#include <limits>
#include <stdexcept>

namespace ks {
namespace {

unsigned char* pointerTo(std::uintptr_t address) {
    return reinterpret_cast<unsigned char*>(address); // NOLINT(performance-no-int-to-ptr): Python's pointers
}

class CpuBackend : public Backend {
public:
    CpuBackend() {
#ifdef M_TRIM_THRESHOLD
        // Else glibc returns freed memory to Linux in one process and not in the other, depending on what
        // each has allocated before, and only one of them pays for page faults in every call.
        mallopt(M_TRIM_THRESHOLD, std::numeric_limits<int>::max());
        mallopt(M_MMAP_MAX, 0);
#endif
    }

    void copy(std::span<const CoreCopy> copies) override {
        for (const CoreCopy& each : copies) {
            std::memcpy(pointerTo(each.to), pointerTo(each.from), each.bytes);
        }
    }

    void fillWithNan(std::span<const CoreSpan> spans) override {
        for (const CoreSpan& span : spans) {
            std::memset(pointerTo(span.address), 0xFF, span.bytes);
        }
    }

    void begin(std::span<const CoreCopy> refreshes, double /*holdMs*/) override {
        copy(refreshes);
        restart();
    }

    void restart() override { begun_ = std::chrono::steady_clock::now(); }
    void end() override { elapsedMs_ = millisecondsSince(begun_); }
    double elapsedMs() override { return elapsedMs_; }

    CoreReading finish(std::span<const CoreSpan> outputs) override {
        CoreReading reading{};
        std::uint64_t position = 0;
        for (const CoreSpan& span : outputs) {
            const unsigned char* bytes = pointerTo(span.address);
            for (std::uint64_t index = 0; index < span.bytes / 4; ++index) {
                std::uint32_t word = 0;
                std::memcpy(&word, bytes + 4 * index, sizeof word);
                reading.checksum += checksumTerm(word, position++);
            }
            reading.checksum += checksumTerm(wordAt(bytes, span.bytes, span.bytes / 4), position++);
        }
        return reading;
    }

    Peaks measurePeaks() override { throw needsGpu(); }
    std::uintptr_t share(std::size_t /*bytes*/, char* /*handle*/) override { throw needsGpu(); }
    std::uintptr_t map(const char* /*handle*/) override { throw needsGpu(); }

private:
    static std::runtime_error needsGpu() { return std::runtime_error("this needs a GPU"); }

    std::chrono::steady_clock::time_point begun_;
    double elapsedMs_ = 0;
};

} // namespace

std::unique_ptr<Backend> makeCpuBackend() {
    return std::make_unique<CpuBackend>();
}

} // namespace ks
