#include "models/core/compact_rows.h"

namespace ks {

void CompactRows::layOut(const std::vector<Range>& ranges, std::size_t rowCount) {
    columns_.reserve(ranges.size());
    for (const Range& range : ranges) {
        Column& column = columns_.emplace_back(Column{.least = static_cast<std::uint64_t>(range.least)});
        if (range.differingBits != 0) {
            column.shift = static_cast<std::uint32_t>(std::countr_zero(range.differingBits));
            const std::uint64_t widest =
                (static_cast<std::uint64_t>(range.most) - column.least) >> column.shift;
            column.mask = ~std::uint64_t{0} >> std::countl_zero(widest);
            column.firstBit = rowBits_;
            rowBits_ += static_cast<std::uint32_t>(std::bit_width(widest));
        }
    }
    // A value is read from two words, even where it ends in the first.
    words_.resize(rowCount * rowBits_ / 64 + 2);
}

} // namespace ks
