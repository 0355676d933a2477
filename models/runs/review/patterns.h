#pragma once

#include <QRegularExpression>

#include <string_view>
#include <vector>

namespace ks {

/// Offsets in a kernel file.
using Places = std::vector<std::size_t>;

/// Latin-1 keeps each byte in its place.
inline QString widened(std::string_view text) {
    return QString::fromLatin1(text.data(), std::ssize(text));
}

inline QRegularExpression regex(const char* pattern) {
    return QRegularExpression(pattern, QRegularExpression::MultilineOption);
}

inline bool matches(const QRegularExpression& pattern, std::string_view text) {
    return pattern.match(widened(text)).hasMatch();
}

/// The first group of the first match, or nothing.
inline std::string_view captureOf(const QRegularExpression& pattern, std::string_view text) {
    const QRegularExpressionMatch match = pattern.match(widened(text));
    return match.hasCaptured(1) ? text.substr(static_cast<std::size_t>(match.capturedStart(1)),
                                              static_cast<std::size_t>(match.capturedLength(1)))
                                : std::string_view();
}

inline Places placesOf(const QRegularExpression& pattern, const QString& text) {
    constexpr std::size_t kMostMatches = 400;
    Places places;
    for (auto found = pattern.globalMatch(text); found.hasNext() && places.size() < kMostMatches;) {
        places.push_back(static_cast<std::size_t>(found.next().capturedStart()));
    }
    return places;
}

} // namespace ks
