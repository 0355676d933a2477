#pragma once

#include <bit>
#include <string_view>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace ks {

/// The index past the quote that closes the JSON string opening at `at`. kNotFound if a line break,
/// a NUL or the end of the text comes first. Most bytes of a log pass through here.
std::size_t jsonStringEnd(std::string_view text, std::size_t at);

/// The same for a string that starts `text` and is likely a key or a name. Such a string is over before a
/// call would have begun.
inline std::size_t shortStringEnd(std::string_view text) {
#ifdef __SSE2__
    constexpr std::size_t kWidth = 16;
    for (std::size_t at = 1; at <= 1 + kWidth && at + kWidth <= text.size(); at += kWidth) {
        const __m128i bytes = _mm_loadu_si128(reinterpret_cast<const __m128i*>(text.data() + at));
        // As signed bytes, those from 0x80 count as controls too.
        const __m128i odd = _mm_or_si128(_mm_cmplt_epi8(bytes, _mm_set1_epi8(' ')),
                                         _mm_cmpeq_epi8(bytes, _mm_set1_epi8('\\')));
        if (const int stops = _mm_movemask_epi8(_mm_or_si128(odd, _mm_cmpeq_epi8(bytes, _mm_set1_epi8('"'))));
            stops != 0) {
            const std::size_t stop =
                at + static_cast<std::size_t>(std::countr_zero(static_cast<unsigned>(stops)));
            return text[stop] == '"' ? stop + 1 : jsonStringEnd(text, 0);
        }
    }
#endif
    return jsonStringEnd(text, 0);
}

} // namespace ks
