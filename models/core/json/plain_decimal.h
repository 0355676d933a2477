#pragma once

#include "models/core/strings.h"

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace ks {

/// A shortcut ahead of std::from_chars for the numbers that fill logs: digits with at most one point. It
/// gives the same bits.
class PlainDecimal {
public:
    /// Reads from the start of `text`, unless that is nearly over or has too many digits.
    explicit PlainDecimal(std::string_view text) {
        if (std::endian::native != std::endian::little || text.size() < kBytesLookedAt) {
            return;
        }
        std::size_t count = 0;
        for (; count <= kMostDigits && isDigit(text[count]); ++count) {
            digits_ = digits_ * 10 + static_cast<unsigned>(text[count] - '0');
        }
        const bool hasPoint = count > 0 && text[count] == '.';
        for (std::size_t more = kWord; hasPoint && more == kWord && count <= kMostDigits; count += more) {
            more = appendDigits(text.data() + count + 1);
            decimals_ += more;
        }
        size_ = count > kMostDigits ? 0 : count + (hasPoint ? 1 : 0);
    }

    /// The bytes that it read; 0 if it did not. An exponent may follow them.
    std::size_t size() const { return size_; }

    /// False if the number is too close to halfway between two doubles. It must have been read.
    bool round(double& number) const {
        if (digits_ == 0) {
            number = 0;
            return true;
        }
        const auto [factor, shift] = kReciprocals[decimals_];
        const int zeros = std::countl_zero(digits_);
        // The exact product is less than 2 above this one. If both ends round alike, so does all between.
        const auto least = static_cast<std::int64_t>(Wide{digits_ << zeros} * factor >> 65);
        constexpr int kBias = 1023;
        const auto scale =
            std::bit_cast<double>(static_cast<std::uint64_t>(kBias + 65 - zeros - shift) << 52);
        number = static_cast<double>(least) * scale;
        return static_cast<double>(least) == static_cast<double>(least + 2);
    }

private:
    __extension__ using Wide = unsigned __int128;

    static constexpr std::size_t kMostDigits = 19;
    static constexpr std::size_t kWord = 8;
    static constexpr std::size_t kBytesLookedAt = kMostDigits + 1 + kWord;

    static constexpr auto kPowersOfTen = [] {
        std::array<std::uint64_t, kMostDigits + 1> powers{1};
        for (std::size_t index = 1; index < powers.size(); ++index) {
            powers[index] = 10 * powers[index - 1];
        }
        return powers;
    }();

    /// Of each power: 2^shift divided by it and rounded down, which fills 64 bits; and that shift.
    static constexpr auto kReciprocals = [] {
        std::array<std::pair<std::uint64_t, int>, kPowersOfTen.size()> all{};
        for (std::size_t index = 0; index < all.size(); ++index) {
            const int shift = 127 - std::countl_zero(kPowersOfTen[index] - 1);
            all[index] = {static_cast<std::uint64_t>((Wide{1} << shift) / kPowersOfTen[index]), shift};
        }
        return all;
    }();

    /// Those that lead the next eight bytes, all at once. Returns their count.
    std::size_t appendDigits(const char* at) {
        constexpr std::uint64_t kEachByte = 0x0101010101010101;
        std::uint64_t word = 0;
        std::memcpy(&word, at, kWord);
        word ^= '0' * kEachByte;
        const std::uint64_t others = (word | (word + (0x80 - 10) * kEachByte)) & (0x80 * kEachByte);
        const auto count = static_cast<std::size_t>(std::countr_zero(others)) / 8;
        // In two steps, since a shift by 64 bits is undefined.
        const std::size_t halfShift = 4 * (kWord - count);
        word = word << halfShift << halfShift;
        // Neighbours join into pairs, fours and eight.
        word = (word * (1 + (10U << 8)) >> 8) & 0x00FF00FF00FF00FF;
        word = (word * (1 + (100U << 16)) >> 16) & 0x0000FFFF0000FFFF;
        word = word * (1 + (std::uint64_t{10'000} << 32)) >> 32;
        digits_ = digits_ * kPowersOfTen[count] + word;
        return count;
    }

    std::uint64_t digits_ = 0;
    std::size_t decimals_ = 0;
    std::size_t size_ = 0;
};

} // namespace ks
