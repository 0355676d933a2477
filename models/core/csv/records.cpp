#include "models/core/csv/records.h"

#include "models/core/numbers.h"
#include "models/core/strings.h"

namespace ks {

CsvRecords::CsvRecords(std::string_view text, char delimiter)
    : text_(text), delimiter_(delimiter), lineBreak_(contains(text, "\n") ? '\n' : '\r') {
    // Its buffer grows by this much at a time, and a cell can hold megabytes.
    constexpr std::size_t kGrowth = 1 << 16;
    csv_init(&parser_, 0);
    csv_set_delim(&parser_, static_cast<unsigned char>(delimiter));
    csv_set_blk_size(&parser_, kGrowth);
}

CsvRecords::~CsvRecords() {
    csv_free(&parser_);
}

std::string_view CsvRecords::takeLine() {
    const std::size_t end = std::min(text_.find(lineBreak_, at_), text_.size());
    std::string_view line = text_.substr(at_, end - at_);
    at_ = end + 1;
    ++linesTaken_;
    while (line.ends_with('\r')) {
        line.remove_suffix(1);
    }
    return line;
}

bool CsvRecords::feed(std::string_view bytes) {
    const auto onCell = [](void* cell, std::size_t size, void* owner) {
        auto& self = *static_cast<CsvRecords*>(owner);
        self.bytes_.append(static_cast<const char*>(cell), size);
        self.cellEnds_.push_back(self.bytes_.size());
    };
    const auto onRecord = [](int, void* owner) { ++static_cast<CsvRecords*>(owner)->recordsEnded_; };
    return csv_parse(&parser_, bytes.data(), bytes.size(), onCell, onRecord, this) == bytes.size();
}

void CsvRecords::readRecord() {
    bytes_.clear();
    cellEnds_.clear();
    cells_.clear();
    recordsEnded_ = 0;
    std::string_view line = takeLine();
    firstLine_ = linesTaken_;
    afterFirstLine_ = at_;
    isBroken_ = false;
    if (trimmed(line).empty()) {
        return;
    }
    csv_set_opts(&parser_, 0);
    while (true) {
        isBroken_ =
            !feed(line) || recordsEnded_ > 0 || !feed("\n") || (recordsEnded_ == 0 && at_ >= text_.size());
        if (isBroken_ || recordsEnded_ > 0) {
            break;
        }
        // Only exact quoting tells a cell of several lines from a quote that was never closed.
        csv_set_opts(&parser_, CSV_STRICT);
        line = takeLine();
    }
    if (isBroken_) {
        csv_fini(&parser_, nullptr, nullptr, nullptr);
        distrust();
        return;
    }
    for (std::size_t start = 0; const std::size_t end : cellEnds_) {
        cells_.push_back(trimmed(std::string_view(bytes_).substr(start, end - start)));
        start = end;
    }
}

bool CsvRecords::next() {
    while (at_ < text_.size()) {
        readRecord();
        if (isBroken_ || filledCells() > 0) {
            return true;
        }
    }
    return false;
}

void CsvRecords::distrust() {
    at_ = afterFirstLine_;
    linesTaken_ = firstLine_;
}

std::size_t CsvRecords::filledCells() const {
    std::size_t count = cells_.size();
    while (count > 0 && cells_[count - 1].empty()) {
        --count;
    }
    return count;
}

double CsvRecords::shareRead() const {
    return shareOf(std::min(at_, text_.size()), text_.size());
}

} // namespace ks
