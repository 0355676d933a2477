#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

namespace ks {

/// Rows of plain values, kept exactly. A column takes only the bits in which its values differ, so one that
/// is the same in every row takes none.
class CompactRows {
    struct Column {
        std::uint64_t least = 0;
        std::uint64_t mask = 0;
        std::uint32_t firstBit = 0; ///< Within a row.
        std::uint32_t shift = 0;    ///< Its values agree in this many of their lowest bits.
    };

public:
    /// Gives the values of one row in their order.
    class Reader {
    public:
        Reader(const CompactRows& rows, std::size_t row, std::size_t firstColumn = 0)
            : column_(&rows.columns_[firstColumn]),
              words_(rows.words_.data()),
              firstBit_(row * rows.rowBits_) {}

        template <typename Value>
        [[gnu::always_inline]] void operator()(Value& value) {
            const Column& column = *column_++;
            std::uint64_t cell = column.least;
            if (column.mask != 0) {
                const std::size_t bit = firstBit_ + column.firstBit;
                const WordPair pair = WordPair{words_[bit / 64 + 1]} << 64 | words_[bit / 64];
                cell += (static_cast<std::uint64_t>(pair >> bit % 64) & column.mask) << column.shift;
            }
            value = std::bit_cast<Value>(static_cast<IntegerLike<Value>>(cell));
        }

    private:
        const Column* column_;
        const std::uint64_t* words_;
        std::size_t firstBit_;
    };

    CompactRows() = default;
    /// `visit(row, put)` calls `put` with each value of a row: the same types in every row. Each row is
    /// visited twice, first to measure the columns. There is at least one.
    template <typename Visit>
    CompactRows(std::size_t rowCount, Visit visit) {
        std::vector<Range> ranges;
        visit(0, [&](const auto& value) { ranges.push_back({cellOf(value), cellOf(value)}); });
        for (std::size_t row = 1; row < rowCount; ++row) {
            visit(row, [range = ranges.data()](const auto& value) mutable { range++->add(cellOf(value)); });
        }
        layOut(ranges, rowCount);
        for (std::size_t row = 0; row < rowCount; ++row) {
            visit(row, [this, row, column = columns_.data()](const auto& value) mutable {
                if (column++->mask != 0) {
                    write(row, column[-1], cellOf(value));
                }
            });
        }
    }

    std::size_t columnCount() const { return columns_.size(); }

private:
    __extension__ using WordPair = unsigned __int128;

    /// Signed, so that -1 lies next to 0.
    template <typename Value>
    using IntegerLike = std::conditional_t<sizeof(Value) == 8, std::int64_t,
                                           std::conditional_t<sizeof(Value) == 4, std::int32_t, std::int8_t>>;

    struct Range {
        std::int64_t least;
        std::int64_t most;
        std::uint64_t differingBits = 0;

        void add(std::int64_t cell) {
            differingBits |= static_cast<std::uint64_t>(cell ^ least);
            least = std::min(least, cell);
            most = std::max(most, cell);
        }
    };

    template <typename Value>
    static std::int64_t cellOf(const Value& value) {
        return std::bit_cast<IntegerLike<Value>>(value);
    }

    void layOut(const std::vector<Range>& ranges, std::size_t rowCount);

    void write(std::size_t row, const Column& column, std::int64_t cell) {
        const std::size_t bit = row * rowBits_ + column.firstBit;
        const WordPair pair = WordPair{(static_cast<std::uint64_t>(cell) - column.least) >> column.shift}
                              << bit % 64;
        words_[bit / 64] |= static_cast<std::uint64_t>(pair);
        words_[bit / 64 + 1] |= static_cast<std::uint64_t>(pair >> 64);
    }

    std::vector<Column> columns_;
    std::vector<std::uint64_t> words_;
    std::uint32_t rowBits_ = 0;
};

} // namespace ks
