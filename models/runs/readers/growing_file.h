#pragma once

#include "models/runs/readers/record_scanner.h"

namespace ks {

/// A file of records, and how far it has been read.
class GrowingFile {
public:
    enum class Change : std::uint8_t { None, Grown, Other };

    GrowingFile(QString path, ParserMaker makeParser)
        : path_(std::move(path)), makeParser_(std::move(makeParser)) {}

    const QString& path() const { return path_; }
    const ParserMaker& makeParser() const { return makeParser_; }
    /// About what could not be read yet. It is set only by the first reading, since later the writer is at
    /// work.
    const std::optional<Warning>& provisionalWarning() const { return provisional_; }
    bool endsInMidLine() const { return position_.unfinished.has_value(); }

    /// Reads all of it the first time, and from then on what is new. Throws Error or Cancelled.
    void readOn(const DraftSink& wholeSink, const std::stop_token& stop);
    /// It reads nothing unless the file's stamp has changed.
    Change change() const;

private:
    /// The first and the last bytes before `end`, which tell a file that grew from one that was written anew.
    static std::string endsOf(const Source& source, std::int64_t end);

    QString path_;
    ParserMaker makeParser_;
    FileStamp stamp_;
    std::string ends_;
    LinePosition position_;
    std::optional<Warning> provisional_;
    bool canGrow_ = false;
};

} // namespace ks
