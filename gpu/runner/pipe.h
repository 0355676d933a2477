#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace ks {

/// A file descriptor that closes itself.
class Descriptor {
public:
    explicit Descriptor(int number = -1) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept;
    ~Descriptor() { close(); }

    /// Negative once closed, which poll() skips.
    int number() const { return number_; }
    bool isOpen() const { return number_ >= 0; }
    void close();

private:
    int number_;
};

/// Both ends close on exec.
struct Pipe {
    Descriptor reading;
    Descriptor writing;

    /// Throws std::system_error.
    static Pipe make();
};

/// False if the reader is gone.
bool writeAll(int descriptor, std::string_view bytes);

/// Gathers what arrives on a descriptor.
class Inbox {
public:
    explicit Inbox(Descriptor source) : source_(std::move(source)) {}

    const Descriptor& source() const { return source_; }
    /// Reads once, and closes the source at its end.
    void receive();
    /// With its line break. After the source's end, also a last line that has none.
    std::optional<std::string> takeLine();
    std::string takeAll();

private:
    Descriptor source_;
    std::string bytes_;
    std::size_t searched_ = 0;
};

} // namespace ks
