#include "models/core/json/json_indent.h"

#include "models/core/json/string_end.h"
#include "models/core/strings.h"

#include <algorithm>

namespace ks {

std::string indentJson(std::string_view json) {
    // Deeper values stay on one line, or the padding would grow with the square of the depth.
    constexpr std::size_t kMaxDepth = 32;
    std::string out;
    out.reserve(json.size());
    std::size_t depth = 0;
    char previous = '\0';
    for (std::size_t at = 0; at < json.size();) {
        const char c = json[at];
        if (isSpace(c)) {
            ++at;
            continue;
        }
        const bool closes = (c == '}' || c == ']') && depth > 0;
        const bool afterOpening = previous == '{' || previous == '[';
        depth -= closes ? 1 : 0;
        if ((closes != afterOpening || previous == ',') && depth <= kMaxDepth) {
            out += '\n';
            out.append(2 * depth, ' ');
        } else if (previous == ':') {
            out += ' ';
        }
        depth += c == '{' || c == '[' ? 1 : 0;
        const std::size_t end = c == '"' ? std::min(jsonStringEnd(json, at), json.size()) : at + 1;
        out += json.substr(at, end - at);
        previous = c;
        at = end;
    }
    return out;
}

} // namespace ks
