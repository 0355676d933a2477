#include "gpu/runner/output_limit.h"

#include <algorithm>
#include <utility>

namespace ks {

std::string OutputLimit::add(std::string_view bytes) {
    unfinishedLine_ += bytes.substr(0, kHeadBytes - std::min(total_, kHeadBytes));
    total_ += bytes.size();
    tail_ += bytes;
    tail_.erase(0, tail_.size() - std::min(tail_.size(), kTailBytes));
    if (total_ >= kHeadBytes) {
        return std::exchange(unfinishedLine_, {});
    }
    const std::size_t whole = unfinishedLine_.rfind('\n') + 1;
    std::string lines = unfinishedLine_.substr(0, whole);
    unfinishedLine_.erase(0, whole);
    return lines;
}

std::string OutputLimit::finish() {
    if (total_ <= kHeadBytes) {
        return std::exchange(unfinishedLine_, {});
    }
    const std::size_t held = total_ - kHeadBytes;
    if (held <= tail_.size()) {
        return tail_.substr(tail_.size() - held);
    }
    return "\n[" + std::to_string(held - tail_.size()) + " bytes of output left out]\n" + tail_;
}

} // namespace ks
