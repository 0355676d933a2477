#pragma once

#include "models/base/strings.h"
#include "models/json/json_span.h"
#include "models/json/string_end.h"

#include <charconv>

namespace ks {

/// Walks a record once from front to back, and copies nothing. It stands at one value at a time. What is not
/// asked for is stepped over, and checked only for where it ends.
class JsonCursor {
public:
    /// What its functions throw. whyUnreadable() tells the cause.
    struct Damaged : std::exception {};

    explicit JsonCursor(std::string_view record) : at_(record.data()), end_(at_ + record.size()) {
        skipSpace();
    }

    bool isObject() const { return peek() == '{'; }
    bool isArray() const { return peek() == '['; }
    /// From the value to the end of the record.
    std::string_view rest() const { return {at_, end_}; }

    JsonSpan span() {
        if (const std::size_t size = plainSize(); size != kNotFound) {
            valueEnd_ = at_ + size;
            return JsonSpan::token({at_, size});
        }
        const JsonSpan value = JsonSpan::first(rest(), depth_);
        if (!value.isWhole() || value.isTooDeep()) {
            throw Damaged();
        }
        valueEnd_ = at_ + value.bytes().size();
        return value;
    }

    /// Whether the value is a plain number from 0, which is then in `number`.
    bool readNumber(double& number) {
        if (!isDigit(peek())) {
            return false;
        }
        const auto [stop, error] = std::from_chars(at_, end_, number);
        if (error != std::errc() || stop == end_ || (*stop != ',' && *stop != '}')) {
            return false;
        }
        valueEnd_ = stop;
        return true;
    }

    /// Calls `visit` at each value, with its key as it is written. Afterwards it stands behind the object.
    template <typename Visit>
    void forEachField(Visit visit) {
        forEachMember('{', '}', [&] { visit(takeKey()); });
    }

    template <typename Visit>
    void forEachElement(Visit visit) {
        forEachMember('[', ']', visit);
    }

private:
    char peek() const { return at_ != end_ ? *at_ : '\0'; }

    /// Of a string, or of one of the commonest words; else kNotFound.
    std::size_t plainSize() const {
        if (peek() == '"') {
            return shortStringEnd(rest());
        }
        for (const std::string_view word : {"null,", "true,", "false,"}) {
            if (rest().starts_with(word)) {
                return word.size() - 1;
            }
        }
        return kNotFound;
    }

    void skipSpace() {
        // Through a local, or the member would be stored before each byte is read.
        const char* at = at_;
        while (at != end_ && *at <= ' ' && isSpace(*at)) {
            ++at;
        }
        at_ = at;
    }

    /// With the white space on both sides.
    [[gnu::always_inline]] bool take(char wanted) {
        // This is how Python writes it.
        if (end_ - at_ > 2 && at_[0] == wanted && at_[1] == ' ' && at_[2] > ' ') {
            at_ += 2;
            return true;
        }
        skipSpace();
        if (peek() != wanted) {
            return false;
        }
        ++at_;
        skipSpace();
        return true;
    }

    [[gnu::always_inline]] void expect(char wanted) {
        if (!take(wanted)) {
            throw Damaged();
        }
    }

    [[gnu::always_inline]] std::string_view takeKey() {
        const std::size_t size = peek() == '"' ? shortStringEnd(rest()) : kNotFound;
        if (size == kNotFound) {
            throw Damaged();
        }
        const std::string_view key(at_ + 1, size - 2);
        at_ += size;
        expect(':');
        return key;
    }

    template <typename Visit>
    void forEachMember(char opener, char closer, Visit visit) {
        expect(opener);
        ++depth_;
        // A comma may trail.
        for (bool isSeparated = true; isSeparated && peek() != closer; isSeparated = take(',')) {
            valueEnd_ = nullptr;
            visit();
            if (valueEnd_ == nullptr) {
                span();
            }
            at_ = valueEnd_;
        }
        expect(closer);
        --depth_;
        valueEnd_ = at_;
    }

    const char* at_;
    const char* end_;
    const char* valueEnd_ = nullptr; ///< Null until it has been found.
    std::size_t depth_ = 0;
};

} // namespace ks
