#include "models/core/files/decoding.h"

#include "models/core/bilingual_text.h"
#include "models/core/files/duckdb.h"
#include "models/core/files/unpack.h"
#include "models/core/limits.h"
#include "models/core/numbers.h"

#include <QFile>
#include <QLocale>
#include <QStringDecoder>

#include <algorithm>
#include <optional>

namespace ks {
namespace {

constexpr std::size_t kTellingBytes = 5;

/// The encoding of text that is not UTF-8, by its byte-order mark or by how it spells "{" or "[".
std::optional<QStringConverter::Encoding> wideEncoding(std::string_view start) {
    for (const char16_t first : {u'{', u'['}) {
        const auto encoding = QStringConverter::encodingForData(start, first);
        if (encoding && *encoding != QStringConverter::Utf8) {
            return encoding;
        }
    }
    return std::nullopt;
}

/// Passes text on as UTF-8, whatever its first bytes show it to be.
class Utf8Writer {
public:
    explicit Utf8Writer(Spool& spool) : spool_(spool) {}

    void write(std::string_view bytes) {
        if (hasBegun_) {
            convert(bytes);
        } else if (start_ += bytes; start_.size() >= kTellingBytes) {
            begin();
        }
    }

    /// Writes what was held back to tell the encoding by.
    void begin() {
        if (std::exchange(hasBegun_, true)) {
            return;
        }
        if (const auto encoding = wideEncoding(start_)) {
            decoder_.emplace(*encoding);
        }
        convert(start_);
    }

private:
    void convert(std::string_view bytes) {
        if (!decoder_) {
            spool_.append(bytes);
            return;
        }
        const QString text = decoder_->decode(QByteArrayView(bytes));
        const QByteArray utf8 = encoder_.encode(text);
        spool_.append({utf8.constData(), static_cast<std::size_t>(utf8.size())});
    }

    Spool& spool_;
    std::string start_;
    bool hasBegun_ = false;
    std::optional<QStringDecoder> decoder_;
    QStringEncoder encoder_{QStringConverter::Utf8};
};

void readParquet(const QString& path, const ByteSink& sink, const std::stop_token& stop) {
    // The first line is the count of rows, to show progress by. With more threads, DuckDB holds rows back in
    // memory to keep their order.
    constexpr auto kSql = "SET threads = 1; "
                          "COPY (SELECT num_rows FROM parquet_file_metadata('/dev/stdin')) "
                          "TO '/dev/stdout' (FORMAT csv, HEADER false, USE_TMP_FILE false); "
                          "COPY (SELECT * FROM read_parquet('/dev/stdin', hive_partitioning = false)) "
                          "TO '/dev/stdout' (FORMAT json, USE_TMP_FILE false)";
    std::string count;
    std::int64_t rowsRead = 0;
    const auto take = [&](std::string_view bytes) {
        for (; !bytes.empty() && !count.ends_with('\n'); bytes.remove_prefix(1)) {
            count += bytes.front();
        }
        rowsRead += std::ranges::count(bytes, '\n');
        return sink(bytes, firstKnown(shareOf(rowsRead, parseNumber(count)), 0));
    };
    runDuckDb({.sql = kSql,
               .input = path,
               .failure = BilingualText::tr("DuckDB could not read %1: %2."),
               .subject = path,
               .onOutput = take},
              stop);
}

Error tooLarge(const QString& path, std::int64_t limit) {
    return Error(
        BilingualText::tr("%1 unpacks to more than %2, the limit for a file of its size. If it is sound, "
                          "unpack it yourself.")
            .arg(path, QLocale().formattedDataSize(limit, 0)));
}

} // namespace

Decoded decode(QFile& file, std::int64_t enoughBytes, const std::stop_token& stop,
               const std::function<void(double)>& onProgress) {
    const std::string start = file.read(kTellingBytes).toStdString();
    const Unpacker unpack = unpackerFor(start);
    const bool isParquet = start == "PAR1\x15";
    if (unpack == nullptr && !isParquet && !wideEncoding(start) && file.handle() >= 0) {
        return {};
    }
    const bool isPacked = unpack != nullptr || isParquet;
    const std::int64_t limit = unpackedLimit(file.size());
    const auto spool = std::make_shared<Spool>(file.fileName());
    Utf8Writer writer(*spool);
    const ByteSink sink = [&](std::string_view bytes, double share) {
        throwIfCancelled(stop);
        writer.write(bytes);
        if (isPacked && spool->size() > limit) {
            throw tooLarge(file.fileName(), limit);
        }
        if (onProgress) {
            onProgress(share);
        }
        return spool->size() < enoughBytes;
    };
    Decoded decoded{spool};
    file.seek(0);
    if (isParquet) {
        readParquet(file.fileName(), sink, stop);
    } else {
        decoded.isCutOff = !(isPacked ? unpack : copyPlainly)(file, sink);
    }
    writer.begin();
    return decoded;
}

} // namespace ks
