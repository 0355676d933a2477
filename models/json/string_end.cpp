#include "models/json/string_end.h"

#include "models/base/strings.h"

#include <bit>
#include <cstdint>

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace ks {
namespace {

/// Whether a string may end at `at`, or be broken there. It looks two bytes behind.
bool mayEndAt(const char* at) {
    return (*at == '"' && (at[-1] != '\\' || at[-2] == '\\')) || static_cast<unsigned char>(*at) <= '\n';
}

#ifdef __x86_64__

constexpr std::ptrdiff_t kVectorBytes = sizeof(__m256i);

[[gnu::target("avx2")]] __m256i load(const char* at) {
    return _mm256_loadu_si256(reinterpret_cast<const __m256i*>(at));
}

/// mayEndAt() for a vector of bytes, as a bit for each.
[[gnu::target("avx2")]] std::uint64_t possibleEnds(const char* at) {
    const __m256i bytes = load(at);
    const __m256i backslash = _mm256_set1_epi8('\\');
    const __m256i isEscaped = _mm256_andnot_si256(_mm256_cmpeq_epi8(load(at - 2), backslash),
                                                  _mm256_cmpeq_epi8(load(at - 1), backslash));
    const __m256i isQuote = _mm256_cmpeq_epi8(bytes, _mm256_set1_epi8('"'));
    const __m256i isControl =
        _mm256_cmpeq_epi8(_mm256_subs_epu8(bytes, _mm256_set1_epi8('\n')), _mm256_setzero_si256());
    return static_cast<std::uint32_t>(
        _mm256_movemask_epi8(_mm256_or_si256(_mm256_andnot_si256(isEscaped, isQuote), isControl)));
}

[[gnu::target("avx2")]] const char* skipWithVectors(const char* at, const char* end) {
    for (; end - at >= 2 * kVectorBytes; at += 2 * kVectorBytes) {
        if (const std::uint64_t ends = possibleEnds(at) | (possibleEnds(at + kVectorBytes) << 32U);
            ends != 0) {
            return at + std::countr_zero(ends);
        }
    }
    return at;
}

#endif

/// The first place from `at` where a string may end; else `end`.
const char* skipPlainBytes(const char* at, const char* end) {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) {
        at = skipWithVectors(at, end);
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
