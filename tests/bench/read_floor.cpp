// The least that any reader of JSON lines must do: fetch the bytes on every core, and find the line breaks.

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cstdio>
#include <string_view>
#include <thread>
#include <vector>

int main(int argc, char** argv) {
    const int file = argc == 2 ? ::open(argv[1], O_RDONLY | O_CLOEXEC) : -1;
    if (file < 0) {
        std::fputs("usage: read_floor FILE\n", stderr);
        return 2;
    }
    constexpr long kBlockBytes = 256 << 10;
    std::atomic<long> nextBlock = 0;
    std::atomic<long> lines = 0;
    const auto work = [&] {
        alignas(4096) thread_local char block[kBlockBytes]; // NOLINT(*-avoid-c-arrays): pread's own kind
        for (long size = 0; (size = ::pread(file, block, kBlockBytes, kBlockBytes * nextBlock++)) > 0;) {
            const std::string_view text(block, static_cast<std::size_t>(size));
            for (std::size_t at = text.find('\n'); at != std::string_view::npos;
                 at = text.find('\n', at + 1)) {
                ++lines;
            }
        }
    };
    {
        std::vector<std::jthread> threads(std::clamp(std::thread::hardware_concurrency(), 1U, 8U));
        std::ranges::generate(threads, [&] { return std::jthread(work); });
    }
    std::printf("{\"lines\": %ld}\n", lines.load());
}
