#pragma once

#include <string>

namespace ks {

/// Passes on the start of a job's output as it comes, and of a flood beyond that only the end.
class OutputLimit {
public:
    static constexpr std::size_t kHeadBytes = std::size_t{256} << 10U;
    static constexpr std::size_t kTailBytes = std::size_t{16} << 10U;

    /// What to pass on now: whole lines, so that no character is cut in two.
    std::string add(std::string_view bytes);
    /// All that was held back.
    std::string finish();
    /// The latest output, for the message of a crash.
    const std::string& tail() const { return tail_; }

private:
    std::string unfinishedLine_;
    std::string tail_;
    std::size_t total_ = 0;
};

} // namespace ks
