#pragma once

#include <optional>
#include <string_view>

namespace ks {

/// The code in a model's reply, trimmed: its last closed fence marked python or py; else its last
/// closed fence; else what follows the first line of an unclosed fence; else all of it.
std::string_view extractCode(std::string_view reply);

struct ThoughtAndAnswer {
    std::string_view thought;
    std::string_view answer;
};

/// Of a reply that starts with a thought that </think> ends, both trimmed. Any other is all answer, as it is.
ThoughtAndAnswer splitThought(std::string_view reply);

/// What is inside a fence that wraps all of `answer`, trimmed.
std::optional<std::string_view> insideWrappingFence(std::string_view answer);

} // namespace ks
