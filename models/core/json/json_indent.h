#pragma once

#include <string>
#include <string_view>

namespace ks {

/// Lays JSON out one member a line. Every token stays as it was written, NaN included.
std::string indentJson(std::string_view json);

} // namespace ks
