#pragma once

#include <QRegularExpression>

#include <optional>
#include <string>
#include <string_view>

namespace ks {

struct Pattern {
    QString text;
    bool isRegex = false;
    bool matchesCase = false;

    bool operator==(const Pattern&) const = default;
};

/// Finds a pattern in UTF-8 text. Any thread may use it.
class Matcher {
public:
    /// Throws Error, saying what is wrong with a regular expression.
    explicit Matcher(const Pattern& pattern);

    /// False only if no string in this JSON can hold the pattern. It spares decoding most of a log.
    bool mayBeInJson(std::string_view json) const;
    /// Where the first match of each line starts, for up to `most` lines. Throws Error if a regular
    /// expression gives up.
    std::vector<std::size_t> findLines(std::string_view text, std::size_t most) const;

private:
    std::string needle_;
    std::string unescapedPart_; ///< The longest part that every match holds, and that JSON spells as it is.
    bool matchesCase_;
    std::optional<QRegularExpression> regex_;
};

} // namespace ks
