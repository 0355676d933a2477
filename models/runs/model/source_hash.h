#pragma once

#include <QString>

#include <string_view>

namespace ks {

/// SHA-256 in hex. Logs and editors disagree about the white space around a text, so it does not count.
QString sourceHash(std::string_view source);

} // namespace ks
