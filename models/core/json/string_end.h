#pragma once

#include <string_view>

namespace ks {

/// The index past the quote that closes the JSON string opening at `at`. kNotFound if a line break,
/// a NUL or the end of the text comes first. Most bytes of a log pass through here.
std::size_t jsonStringEnd(std::string_view text, std::size_t at);

} // namespace ks
