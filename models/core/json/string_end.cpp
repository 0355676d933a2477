#include "models/core/json/string_end.h"

#include "models/core/strings.h"

#include <bit>
#include <cstdint>

#ifdef __x86_64__
#include <immintrin.h>

#include <algorithm>
#endif

namespace ks {
namespace {

/// Whether a string may end at `at`, or be broken there. It looks two bytes behind.
bool mayEndAt(const char* at) {
    return (*at == '"' && (at[-1] != '\\' || at[-2] == '\\')) || static_cast<unsigned char>(*at) <= '\n';
}

#ifdef __x86_64__

/// The same as mayEndAt(), a vector at a time. Each stops at such a place, or where no whole vector is left.
[[gnu::target("avx512bw")]] const char* skipBy64(const char* at, const char* end) {
    constexpr std::ptrdiff_t kWidth = 64;
    const __m512i backslash = _mm512_set1_epi8('\\');
    for (; end - at >= kWidth; at += kWidth) {
        const __m512i bytes = _mm512_loadu_si512(at);
        const __mmask64 quotes = _mm512_cmpeq_epi8_mask(bytes, _mm512_set1_epi8('"'));
        const __mmask64 bare = _mm512_mask_cmpneq_epi8_mask(quotes, _mm512_loadu_si512(at - 1), backslash);
        const __mmask64 doubtful = _mm512_mask_cmpeq_epi8_mask(quotes, _mm512_loadu_si512(at - 2), backslash);
        const __mmask64 ends = _kor_mask64(bare, doubtful);
        const __mmask64 controls = _mm512_cmple_epu8_mask(bytes, _mm512_set1_epi8('\n'));
        if (_kortestz_mask64_u8(ends, controls) == 0) {
            return at + std::countr_zero(static_cast<std::uint64_t>(ends | controls));
        }
    }
    return at;
}

[[gnu::target("avx2")]] __m256i load(const char* at) {
    return _mm256_loadu_si256(reinterpret_cast<const __m256i*>(at));
}

[[gnu::target("avx2")]] __m256i controlsIn(__m256i bytes) {
    return _mm256_cmpeq_epi8(_mm256_subs_epu8(bytes, _mm256_set1_epi8('\n')), _mm256_setzero_si256());
}

[[gnu::target("avx2")]] const char* skipBy32(const char* at, const char* end) {
    constexpr std::ptrdiff_t kWidth = 32;
    const __m256i backslash = _mm256_set1_epi8('\\');
    for (; end - at >= kWidth; at += kWidth) {
        const __m256i escaped = _mm256_andnot_si256(_mm256_cmpeq_epi8(load(at - 2), backslash),
                                                    _mm256_cmpeq_epi8(load(at - 1), backslash));
        const __m256i quotes = _mm256_cmpeq_epi8(load(at), _mm256_set1_epi8('"'));
        const __m256i controls = controlsIn(load(at));
        if (const int ends =
                _mm256_movemask_epi8(_mm256_or_si256(_mm256_andnot_si256(escaped, quotes), controls));
            ends != 0) {
            return at + std::countr_zero(static_cast<std::uint32_t>(ends));
        }
    }
    return at;
}

/// Steps over 128 bytes at a time, with half the work, by a coarser test that doubts every pair of
/// backslashes.
[[gnu::target("avx2")]] const char* skipBy128(const char* at, const char* end) {
    constexpr std::ptrdiff_t kWidth = 32;
    constexpr std::ptrdiff_t kStep = 4 * kWidth;
    const __m256i backslash = _mm256_set1_epi8('\\');
    for (; end - at >= kStep; at += kStep) {
        __m256i doubts = _mm256_setzero_si256();
        __m256i least = load(at);
        for (const char* part = at; part != at + kStep; part += kWidth) {
            const __m256i doubted = _mm256_blendv_epi8(_mm256_set1_epi8('"'), backslash,
                                                       _mm256_cmpeq_epi8(load(part - 1), backslash));
            doubts = _mm256_or_si256(doubts, _mm256_cmpeq_epi8(load(part), doubted));
            least = _mm256_min_epu8(least, load(part));
        }
        if (_mm256_movemask_epi8(_mm256_or_si256(doubts, controlsIn(least))) != 0) {
            break;
        }
    }
    return at;
}

/// Takes turns between the two, and leaves the last few vectors.
[[gnu::target("avx2")]] const char* skipCoarsely(const char* at, const char* end) {
    constexpr std::ptrdiff_t kCheckedInFull = 256;
    while (end - at > kCheckedInFull) {
        // The coarse test cannot see a pair that ended before it began.
        at = at[-1] == '\\' && at[-2] == '\\' ? at : skipBy128(at, end);
        const char* const stop = at + std::min(kCheckedInFull, end - at);
        if (at = skipBy32(at, stop); at != stop) {
            break;
        }
    }
    return at;
}

#endif

/// The first place from `at` where a string may end; else `end`.
const char* skipPlainBytes(const char* at, const char* end) {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) {
        // A wide load that spans two cache lines costs double, so the narrow ones go up to the next line.
        constexpr std::ptrdiff_t kLine = 64;
        const char* const afterFirst = at + std::min(kLine, end - at);
        at = skipBy32(at, afterFirst);
        if (at == afterFirst && at != end) {
            const char* const line = at - reinterpret_cast<std::uintptr_t>(at) % kLine;
            at = skipBy32(__builtin_cpu_supports("avx512bw") ? skipBy64(line, end) : skipCoarsely(line, end),
                          end);
        }
    }
#endif
    while (at != end && !mayEndAt(at)) {
        ++at;
    }
    return at;
}

} // namespace

std::size_t jsonStringEnd(std::string_view text, std::size_t at) {
    // The first byte is looked at by itself, so that two lie behind every later one.
    for (++at; at < text.size();) {
        const char c = text[at];
        if (c == '\n' || c == '\0') {
            return kNotFound;
        }
        if (c == '"' && (at - text.find_last_not_of('\\', at - 1)) % 2 == 1) {
            return at + 1;
        }
        at = static_cast<std::size_t>(skipPlainBytes(text.data() + at + 1, text.data() + text.size()) -
                                      text.data());
    }
    return kNotFound;
}

} // namespace ks
