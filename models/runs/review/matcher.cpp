#include "models/runs/review/matcher.h"

#include "models/core/error.h"
#include "models/core/strings.h"
#include "models/core/translate.h"

#include <algorithm>
#include <array>

namespace ks {
namespace {

bool startsWith(std::string_view text, std::string_view needle, bool matchesCase) {
    return matchesCase ? text.starts_with(needle) : equalsIgnoringCase(text.substr(0, needle.size()), needle);
}

/// Compares three bytes of the needle at 64 places at once, in a loop without branches that the compiler
/// turns into vector instructions. The library's searches cannot ignore case at that speed.
std::size_t findText(std::string_view text, std::string_view needle, std::size_t from, bool matchesCase) {
    constexpr std::size_t kStride = 64;
    const auto folded = [](char c) {
        return static_cast<unsigned char>(static_cast<unsigned char>(c) | 0x20U);
    };
    const std::size_t middle = needle.size() / 2;
    const std::size_t last = needle.size() - 1;
    const std::array wanted{folded(needle[0]), folded(needle[middle]), folded(needle[last])};
    for (; from + last + kStride <= text.size(); from += kStride) {
        const char* at = text.data() + from;
        std::array<char, kStride> mayMatch;
        char any = 0;
        for (std::size_t offset = 0; offset < kStride; ++offset) {
            mayMatch[offset] = static_cast<char>(((folded(at[offset]) ^ wanted[0]) |
                                                  (folded(at[offset + middle]) ^ wanted[1]) |
                                                  (folded(at[offset + last]) ^ wanted[2])) == 0);
            any = static_cast<char>(any | mayMatch[offset]);
        }
        if (any == 0) {
            continue;
        }
        const std::string_view places(mayMatch.data(), kStride);
        for (std::size_t offset = places.find('\1'); offset != kNotFound;
             offset = places.find('\1', offset + 1)) {
            if (startsWith(text.substr(from + offset), needle, matchesCase)) {
                return from + offset;
            }
        }
    }
    for (; from + last < text.size(); ++from) {
        if (startsWith(text.substr(from), needle, matchesCase)) {
            return from;
        }
    }
    return kNotFound;
}

/// Writers differ in which signs they escape, but none escapes these.
std::string longestUnescapedPart(std::string_view needle) {
    std::string_view longest;
    for (std::size_t start = 0, at = 0; at <= needle.size(); ++at) {
        const auto byte = static_cast<unsigned char>(at < needle.size() ? needle[at] : '\0');
        if (byte < ' ' || byte > '~' || contains("\"\\/<>&'=+`", needle.substr(at, 1))) {
            longest = at - start > longest.size() ? needle.substr(start, at - start) : longest;
            start = at + 1;
        }
    }
    return std::string(longest);
}

bool hasCaseBeyondAscii(const QString& text) {
    return std::ranges::any_of(text.toUcs4(),
                               [](char32_t c) { return c > 0x7F && QChar::toLower(c) != QChar::toUpper(c); });
}

} // namespace

Matcher::Matcher(const Pattern& pattern)
    : needle_(pattern.text.toStdString()), matchesCase_(pattern.matchesCase) {
    if (!pattern.isRegex) {
        unescapedPart_ = longestUnescapedPart(needle_);
    }
    if (!pattern.isRegex && !needle_.empty() && (matchesCase_ || !hasCaseBeyondAscii(pattern.text))) {
        return;
    }
    regex_.emplace(
        pattern.isRegex ? pattern.text : QRegularExpression::escape(pattern.text),
        QRegularExpression::MultilineOption |
            (matchesCase_ ? QRegularExpression::NoPatternOption : QRegularExpression::CaseInsensitiveOption));
    if (!regex_->isValid()) {
        throw Error(Text::tr("That is not a regular expression: %1.").arg(regex_->errorString()));
    }
}

bool Matcher::mayBeInJson(std::string_view json) const {
    return unescapedPart_.empty() || findText(json, unescapedPart_, 0, matchesCase_) != kNotFound;
}

std::vector<std::size_t> Matcher::findLines(std::string_view text, std::size_t most) const {
    std::vector<std::size_t> starts;
    if (!regex_) {
        for (std::size_t at = findText(text, needle_, 0, matchesCase_); at != kNotFound;) {
            starts.push_back(at);
            at = starts.size() < most
                     ? findText(text, needle_, std::min(text.find('\n', at), text.size()) + 1, matchesCase_)
                     : kNotFound;
        }
        return starts;
    }
    // A leading byte-order mark would be dropped, and shift every position.
    const std::size_t skipped = text.starts_with("\xEF\xBB\xBF") ? 3 : 0;
    const QString wide = toQString(text.substr(skipped));
    std::size_t bytes = skipped;
    for (qsizetype from = 0, counted = 0; from < wide.size() && starts.size() < most;) {
        const auto match = regex_->match(wide, from, QRegularExpression::NormalMatch,
                                         QRegularExpression::DontCheckSubjectStringMatchOption);
        if (!match.isValid()) {
            throw Error(
                Text::tr("The regular expression needs too many steps for some text. Make it simpler."));
        }
        if (!match.hasMatch()) {
            break;
        }
        const qsizetype start = std::max(from, match.capturedStart());
        bytes += static_cast<std::size_t>(QStringView(wide).sliced(counted, start - counted).toUtf8().size());
        counted = start;
        starts.push_back(bytes);
        const qsizetype lineEnd = wide.indexOf(u'\n', start);
        from = lineEnd < 0 ? wide.size() : lineEnd + 1;
    }
    return starts;
}

} // namespace ks
