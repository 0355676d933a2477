#include "gpu/runner/pipe.h"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>

namespace ks {

Descriptor& Descriptor::operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
}

void Descriptor::close() {
    if (isOpen()) {
        ::close(std::exchange(number_, -1));
    }
}

Pipe Pipe::make() {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) {
        throw std::system_error(errno, std::generic_category(), "cannot make a pipe");
    }
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

bool writeAll(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = write(descriptor, bytes.data(), bytes.size());
        if (written >= 0) {
            bytes.remove_prefix(static_cast<std::size_t>(written));
        } else if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

void Inbox::receive() {
    std::array<char, 1 << 16> block;
    const ssize_t count = read(source_.number(), block.data(), block.size());
    if (count > 0) {
        bytes_.append(block.data(), static_cast<std::size_t>(count));
    } else if (count == 0 || (errno != EINTR && errno != EAGAIN)) {
        source_.close();
    }
}

std::optional<std::string> Inbox::takeLine() {
    const std::size_t end = bytes_.find('\n', searched_);
    if (end == std::string::npos) {
        searched_ = bytes_.size();
        return source_.isOpen() || bytes_.empty() ? std::nullopt : std::optional(takeAll() + '\n');
    }
    std::string line = bytes_.substr(0, end + 1);
    bytes_.erase(0, end + 1);
    searched_ = 0;
    return line;
}

std::string Inbox::takeAll() {
    searched_ = 0;
    return std::exchange(bytes_, {});
}

} // namespace ks
