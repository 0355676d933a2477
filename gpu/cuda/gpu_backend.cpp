#include "gpu/cuda/backend.h"
#include "gpu/cuda/driver.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <limits>
#include <numeric>

namespace ks {

extern const char* const kCorePtx;

namespace {

constexpr unsigned kThreadsPerBlock = 256;
constexpr unsigned kBlocksPerMultiprocessor = 8;
static_assert(sizeof(Driver::SharedMemory) == kCoreHandleBytes);

/// All of its work goes to the legacy default stream, which is also PyTorch's.
class GpuBackend : public Backend {
public:
    GpuBackend() {
        Driver::Device device = 0;
        Driver::Handle context = nullptr;
        Driver::Handle module = nullptr;
        cuda_.init(0);
        cuda_.device(&device, 0);
        cuda_.retainContext(&context, device);
        cuda_.setContext(context);
        cuda_.loadModule(&module, kCorePtx);
        cuda_.function(&hold_, module, "kernelscope_hold");
        cuda_.function(&flush_, module, "kernelscope_flush");
        cuda_.function(&checksum_, module, "kernelscope_checksum");
        cuda_.function(&multiplyAdd_, module, "kernelscope_multiply_add");
        for (Driver::Handle* event : {&start_, &stop_, &drained_}) {
            cuda_.createEvent(event, 0);
        }

        int multiprocessors = 0;
        int cacheBytes = 0;
        cuda_.attribute(&multiprocessors, Driver::Attribute::Multiprocessors, device);
        cuda_.attribute(&cacheBytes, Driver::Attribute::L2Bytes, device);
        blocks_ = kBlocksPerMultiprocessor * static_cast<unsigned>(multiprocessors);
        zeroBytes_ = 2 * static_cast<std::size_t>(std::max(cacheBytes, 1 << 20));
        cuda_.allocate(&zeros_, zeroBytes_);
        cuda_.fill(zeros_, 0, zeroBytes_, nullptr);
        // Pinned, so that reading it needs no copy that a trace would take for the kernel's.
        void* sums = nullptr;
        cuda_.allocateOnHost(&sums, blocks_ * sizeof(std::uint64_t), Driver::kMappedToDevice);
        sums_ = {static_cast<std::uint64_t*>(sums), blocks_};
        cuda_.synchronize();
    }

    void copy(std::span<const CoreCopy> copies) override {
        cuda_.synchronize();
        enqueue(copies);
        cuda_.synchronize();
    }

    void fillWithNan(std::span<const CoreSpan> spans) override {
        for (const CoreSpan& span : spans) {
            cuda_.fill(span.address, 0xFF, span.bytes, nullptr);
        }
        cuda_.synchronize();
    }

    void begin(std::span<const CoreCopy> refreshes, double holdMs) override {
        // Meanwhile the host queues the call, so its launch latency stays out of the span. The inputs
        // come after it, so work that does not wait for this stream cannot hide behind it.
        launch(hold_, 1, 1, static_cast<std::uint64_t>(holdMs * 1e6));
        enqueue(refreshes);
        launch(flush_, blocks_, kThreadsPerBlock, zeros_, std::uint64_t{zeroBytes_ / 16});
        cuda_.record(start_, nullptr);
    }

    void restart() override {
        cuda_.synchronize();
        cuda_.record(start_, nullptr);
    }

    void end() override { cuda_.record(stop_, nullptr); }

    CoreReading finish(std::span<const CoreSpan> outputs) override {
        std::ranges::fill(sums_, 0);
        std::uint64_t position = 0;
        for (const CoreSpan& span : outputs) {
            launch(checksum_, blocks_, kThreadsPerBlock, span.address, std::uint64_t{span.bytes}, position,
                   sums_.data());
            position += span.bytes / 4 + 1;
        }
        cuda_.record(drained_, nullptr);
        cuda_.waitFor(drained_);
        const double waitMs = timeDeviceWait();
        // Even an idle device takes longer to answer the more streams there are, such as a graph's.
        const double idleWaitMs = timeDeviceWait();
        return {.overhangMs = waitMs - idleWaitMs,
                .checksum = std::accumulate(sums_.begin(), sums_.end(), std::uint64_t{0})};
    }

    double elapsedMs() override {
        float milliseconds = 0;
        cuda_.elapsed(&milliseconds, start_, stop_);
        return milliseconds;
    }

    Peaks measurePeaks() override {
        constexpr int kRounds = 1'000;
        constexpr double kFlopsPerRound = 2 * 256;
        std::size_t available = 0;
        std::size_t total = 0;
        cuda_.memory(&available, &total);
        const std::size_t bytes = std::min(std::size_t{1} << 30U, available / 4 / 256 * 256);
        Driver::Address buffer = 0;
        cuda_.allocate(&buffer, 2 * bytes);
        const double copyS = leastSeconds([&] { cuda_.copy(buffer + bytes, buffer, bytes, nullptr); });
        const double mathS =
            leastSeconds([&] { launch(multiplyAdd_, blocks_, kThreadsPerBlock, buffer, 0.5F, kRounds); });
        cuda_.release(buffer);
        return {2 * static_cast<double>(bytes) / copyS,
                kFlopsPerRound * kRounds * blocks_ * kThreadsPerBlock / mathS};
    }

    std::uintptr_t share(std::size_t bytes, char* handle) override {
        Driver::Address address = 0;
        Driver::SharedMemory shared{};
        cuda_.allocate(&address, bytes);
        cuda_.share(&shared, address);
        std::memcpy(handle, &shared, sizeof shared);
        return address;
    }

    std::uintptr_t map(const char* handle) override {
        Driver::Address address = 0;
        Driver::SharedMemory shared{};
        std::memcpy(&shared, handle, sizeof shared);
        cuda_.map(&address, shared, Driver::kLazyPeerAccess);
        return address;
    }

private:
    template <typename... Arguments>
    void launch(Driver::Handle kernel, unsigned blocks, unsigned threads, Arguments... arguments) {
        std::array<void*, sizeof...(Arguments)> pointers{static_cast<void*>(&arguments)...};
        cuda_.launch(kernel, blocks, 1, 1, threads, 1, 1, 0, nullptr, pointers.data(), nullptr);
    }

    double timeDeviceWait() const {
        const auto started = std::chrono::steady_clock::now();
        cuda_.synchronize();
        return millisecondsSince(started);
    }

    void enqueue(std::span<const CoreCopy> copies) const {
        for (const CoreCopy& each : copies) {
            cuda_.copy(each.to, each.from, each.bytes, nullptr);
        }
    }

    template <typename Work>
    double leastSeconds(Work work) {
        constexpr int kTries = 20;
        double least = std::numeric_limits<double>::infinity();
        for (int count = 0; count < kTries; ++count) {
            begin({}, 0.1);
            work();
            end();
            cuda_.synchronize();
            least = std::min(least, elapsedMs() / 1e3);
        }
        return least;
    }

    Driver cuda_;
    Driver::Handle hold_ = nullptr;
    Driver::Handle flush_ = nullptr;
    Driver::Handle checksum_ = nullptr;
    Driver::Handle multiplyAdd_ = nullptr;
    Driver::Handle start_ = nullptr;
    Driver::Handle stop_ = nullptr;
    Driver::Handle drained_ = nullptr;
    unsigned blocks_ = 0;
    Driver::Address zeros_ = 0;
    std::size_t zeroBytes_ = 0;
    std::span<std::uint64_t> sums_;
};

} // namespace

std::unique_ptr<Backend> makeGpuBackend() {
    return std::make_unique<GpuBackend>();
}

} // namespace ks
