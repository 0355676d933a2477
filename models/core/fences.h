#pragma once

#include <string_view>
#include <vector>

namespace ks {

/// A block between triple backticks in a model's reply.
struct Fence {
    std::string_view language;
    std::string_view body;
    bool closed = false;

    bool isPython() const;
};

/// A fence may open or close mid-line. One is unclosed if the reply ends, or another opens, before it closes.
std::vector<Fence> findFences(std::string_view reply);

} // namespace ks
