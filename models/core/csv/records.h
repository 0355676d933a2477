#pragma once

#include <csv.h>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ks {

/// Splits text into records. It goes a line at a time, so that it knows each record's line, and can go back
/// when a stray quote has swallowed the lines after it.
class CsvRecords {
public:
    /// `text` must outlive it.
    CsvRecords(std::string_view text, char delimiter);
    CsvRecords(const CsvRecords&) = delete;
    CsvRecords& operator=(const CsvRecords&) = delete;
    ~CsvRecords();

    /// Goes to the next record that has anything in it. Returns false at the end.
    bool next();
    /// Makes the next record start on the line after this one's first.
    void distrust();

    /// Trimmed, and valid until the next record.
    const std::vector<std::string_view>& cells() const { return cells_; }
    /// How many are left without the empty ones at the end.
    std::size_t filledCells() const;
    std::int64_t line() const { return firstLine_; }
    /// Its quotes do not match, so it has no cells.
    bool isBroken() const { return isBroken_; }
    /// No line break follows it.
    bool isUnfinished() const { return at_ > text_.size(); }
    double shareRead() const;

private:
    std::string_view takeLine();
    bool feed(std::string_view bytes);
    void readRecord();

    std::string_view text_;
    char delimiter_;
    char lineBreak_;
    csv_parser parser_{};
    std::size_t at_ = 0;
    std::size_t afterFirstLine_ = 0;
    std::int64_t linesTaken_ = 0;
    std::int64_t firstLine_ = 0;
    int recordsEnded_ = 0;
    bool isBroken_ = false;
    std::string bytes_;
    std::vector<std::size_t> cellEnds_;
    std::vector<std::string_view> cells_;
};

} // namespace ks
