#pragma once

#include "models/core/json/json_span.h"
#include "models/core/json/known_keys.h"
#include "models/core/json/string_end.h"
#include "models/core/strings.h"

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

    [[gnu::always_inline]] JsonSpan span() {
        if (const std::size_t size = plainSize(); size != kNotFound) {
            valueEnd_ = at_ + size;
            return JsonSpan::token({at_, size});
        }
        return otherSpan();
    }

    /// Whether the value is a plain number from 0, which is then in `number`.
    bool readNumber(double& number) {
        if (!isDigit(peek())) {
            return false;
        }
        const auto [stop, error] = std::from_chars(at_, end_, number);
        if (error != std::errc() || !endsField(static_cast<std::size_t>(stop - at_))) {
            return false;
        }
        valueEnd_ = stop;
        return true;
    }

    /// Calls `visit` with the field and its name at the value of each key that is written as one of `keys`.
    /// Afterwards it stands behind the object.
    template <typename Field, typename Visit>
    void forEachField(KnownKeys<Field>& keys, Visit visit) {
        ++depth_;
        for (std::size_t place = 0; takeLead(keys, place); ++place) {
            visitValue([&] {
                if (const auto* key = keys.lead(place).key) {
                    visit(key->second, key->first);
                }
            });
        }
        leave('}');
    }

    template <typename Visit>
    void forEachElement(Visit visit) {
        expect('[');
        ++depth_;
        // A comma may trail.
        for (bool isSeparated = true; isSeparated && peek() != ']'; isSeparated = take(',')) {
            visitValue(visit);
        }
        leave(']');
    }

private:
    char peek() const { return at_ != end_ ? *at_ : '\0'; }

    bool endsField(std::size_t size) const {
        return size > 0 && size < rest().size() && (at_[size] == ',' || at_[size] == '}');
    }

    [[gnu::noinline]] JsonSpan otherSpan() {
        const JsonSpan value = JsonSpan::first(rest(), depth_);
        if (!value.isWhole() || value.isTooDeep()) {
            throw Damaged();
        }
        valueEnd_ = at_ + value.bytes().size();
        return value;
    }

    /// Of a string, or of one of the commonest words; else kNotFound.
    [[gnu::flatten]] std::size_t plainSize() const {
        if (peek() == '"') {
            return jsonStringEnd(rest(), 0);
        }
        if (rest().starts_with("null,") || rest().starts_with("true,")) {
            return 4;
        }
        return rest().starts_with("false,") ? 5 : kNotFound;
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
    bool take(char wanted) {
        skipSpace();
        if (peek() != wanted) {
            return false;
        }
        ++at_;
        skipSpace();
        return true;
    }

    void expect(char wanted) {
        if (!take(wanted)) {
            throw Damaged();
        }
    }

    /// Goes to the value of an object's next field; false if it has no more.
    template <typename Field>
    bool takeLead(KnownKeys<Field>& keys, std::size_t place) {
        if (const ShortText& usual = keys.lead(place).text; usual.starts(rest()) && at_[usual.size()] > ' ') {
            at_ += usual.size();
            return true;
        }
        return learnLead(keys, place);
    }

    template <typename Field>
    [[gnu::noinline]] bool learnLead(KnownKeys<Field>& keys, std::size_t place) {
        const char* const start = at_;
        const std::optional<std::string_view> name = takeKey(place == 0);
        if (name) {
            keys.learn(place, {start, at_}, *name);
        }
        return name.has_value();
    }

    std::optional<std::string_view> takeKey(bool isFirst) {
        if (isFirst) {
            expect('{');
        }
        // A comma may trail.
        if ((!isFirst && !take(',')) || peek() == '}') {
            return std::nullopt;
        }
        const std::size_t size = peek() == '"' ? jsonStringEnd(rest(), 0) : kNotFound;
        if (size == kNotFound) {
            throw Damaged();
        }
        const std::string_view key(at_ + 1, size - 2);
        at_ += size;
        expect(':');
        return key;
    }

    template <typename Visit>
    void visitValue(Visit visit) {
        valueEnd_ = nullptr;
        visit();
        if (valueEnd_ == nullptr) {
            span();
        }
        at_ = valueEnd_;
    }

    void leave(char closer) {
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
