#include "models/json/string_end.h"

#include "models/base/strings.h"

#include <algorithm>

#if defined(__x86_64__) && defined(__GLIBC__)
#define KS_ALSO_FOR_AVX2 [[gnu::target_clones("avx2", "default")]]
#else
#define KS_ALSO_FOR_AVX2
#endif

namespace ks {
namespace {

constexpr std::ptrdiff_t kStride = 128;

/// Passes whole strides in which the string cannot end. The inner loop has no branch, so that the
/// compiler turns it into vector instructions. It looks two bytes behind `at`.
KS_ALSO_FOR_AVX2 const char* skipPlainStrides(const char* at, const char* end) {
    const auto bit = [](bool condition) { return static_cast<unsigned char>(condition); };
    for (; end - at >= kStride; at += kStride) {
        unsigned char mayEnd = 0;
        for (const char* c = at; c != at + kStride; ++c) {
            const unsigned char mayBeUnescaped = bit(c[-1] != '\\') | bit(c[-2] == '\\');
            mayEnd |= (bit(*c == '"') & mayBeUnescaped) | bit(static_cast<unsigned char>(*c) <= '\n');
        }
        if (mayEnd != 0) {
            break;
        }
    }
    return at;
}

} // namespace

std::size_t jsonStringEnd(std::string_view text, std::size_t at) {
    // Keys and names end within the first, short look.
    std::size_t look = kStride / 4;
    for (++at; at < text.size(); look = kStride) {
        for (const std::size_t stop = std::min(at + look, text.size()); at < stop; ++at) {
            const char c = text[at];
            if (c == '\n' || c == '\0') {
                return kNotFound;
            }
            if (c == '"' && (at - text.find_last_not_of('\\', at - 1)) % 2 == 1) {
                return at + 1;
            }
        }
        at = static_cast<std::size_t>(skipPlainStrides(text.data() + at, text.data() + text.size()) -
                                      text.data());
    }
    return kNotFound;
}

} // namespace ks
