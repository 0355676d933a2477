#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <span>
#include <string_view>

namespace ks {

/// A short text that can be compared without a call or a branch.
class ShortText {
public:
    ShortText() = default;

    /// It is empty if `text` is too long.
    explicit ShortText(std::string_view text) : size_(text.size() <= sizeof(Words) ? text.size() : 0) {
        text.copy(reinterpret_cast<char*>(words_.data()), size_);
        std::memset(masks_.data(), 0xFF, size_);
    }

    std::size_t size() const { return size_; }

    /// Also false if it is empty, or `text` is nearly over.
    bool starts(std::string_view text) const {
        if (text.size() <= sizeof(Words)) {
            return false;
        }
        std::uint64_t differences = 0;
        for (std::size_t index = 0; index < words_.size(); ++index) {
            std::uint64_t word = 0;
            std::memcpy(&word, text.data() + index * sizeof(word), sizeof(word));
            differences |= (word & masks_[index]) ^ words_[index];
        }
        return differences == 0 && size_ > 0;
    }

private:
    using Words = std::array<std::uint64_t, 4>;

    Words words_{};
    Words masks_{};
    std::size_t size_ = 0;
};

/// The keys that a reader wants from one kind of object. It remembers how the last such object was written,
/// since comparing the next with that is quicker than finding its keys and looking them up.
template <typename Field>
class KnownKeys {
public:
    using Key = std::pair<std::string_view, Field>;

    /// All that stood between a value and the one before it, or the start of the object.
    struct Lead {
        ShortText text;
        const Key* key = nullptr; ///< Null for one that is not wanted.
    };

    explicit KnownKeys(std::span<const Key> keys) : keys_(keys) {}

    /// Of the field at a place in its object. Far places share one.
    const Lead& lead(std::size_t place) const { return leads_[std::min(place, kLastPlace)]; }

    void learn(std::size_t place, std::string_view text, std::string_view name) {
        Lead& lead = leads_[std::min(place, kLastPlace)];
        const auto found = std::ranges::find(keys_, name, &Key::first);
        lead.text = ShortText(text);
        lead.key = found != keys_.end() ? &*found : nullptr;
    }

private:
    static constexpr std::size_t kLastPlace = 63;

    std::span<const Key> keys_;
    std::array<Lead, kLastPlace + 1> leads_;
};

} // namespace ks
