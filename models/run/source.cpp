#include "models/run/source.h"

#include "models/base/error.h"
#include "models/base/strings.h"
#include "models/base/translate.h"

#include <QDir>
#include <QFileInfo>
#include <QHashFunctions>
#include <QStringDecoder>
#include <QTemporaryFile>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <optional>

namespace ks {
namespace {

std::uint32_t checksumOf(std::string_view bytes) {
    // Only a seed other than 0 selects Qt's fast, hardware hash.
    return static_cast<std::uint32_t>(qHashBits(bytes.data(), bytes.size(), 1));
}

void openForReading(QFile& file) {
    const QFileInfo info(file);
    if (!info.exists()) {
        throw Error(Text::tr("%1 does not exist.").arg(file.fileName()));
    }
    if (!info.isFile()) {
        throw Error(Text::tr("%1 is not a regular file.").arg(file.fileName()));
    }
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
        throw Error(Text::tr("Cannot read %1: %2.").arg(file.fileName(), file.errorString()));
    }
}

/// The encoding of text that is not UTF-8, by its byte-order mark or by how it spells "{" or "[".
std::optional<QStringConverter::Encoding> wideEncoding(const QByteArray& start) {
    for (const char16_t first : {u'{', u'['}) {
        const auto encoding = QStringConverter::encodingForData(start, first);
        if (encoding && *encoding != QStringConverter::Utf8) {
            return encoding;
        }
    }
    return std::nullopt;
}

std::unique_ptr<QTemporaryFile> copyAsUtf8(QFile& file, QStringConverter::Encoding encoding,
                                           const std::stop_token& stop) {
    constexpr qint64 kBlockBytes = 1 << 20;
    auto copy = std::make_unique<QTemporaryFile>(QDir::temp().filePath("kernelscope-XXXXXX"));
    QStringDecoder decode(encoding);
    QStringEncoder encode(QStringConverter::Utf8);
    bool good = copy->open() && file.seek(0);
    while (good && !file.atEnd()) {
        throwIfCancelled(stop);
        const QByteArray block = file.read(kBlockBytes);
        const QString text = decode(block);
        const QByteArray utf8 = encode(text);
        good = !block.isEmpty() && copy->write(utf8) == utf8.size();
    }
    if (!good || !copy->flush()) {
        throw Error(Text::tr("Cannot decode %1 into the temporary folder: %2.")
                        .arg(file.fileName(), copy->errorString()));
    }
    return copy;
}

FileStamp stampOf(const struct stat& status) {
    return {status.st_size, status.st_ino, status.st_mtim.tv_sec * 1'000'000'000 + status.st_mtim.tv_nsec};
}

} // namespace

FileStamp FileStamp::of(const QString& path) {
    const QByteArray name = QFile::encodeName(path);
    struct stat status{};
    const int handle = ::open(name.constData(), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    const bool isKnown = (handle >= 0 ? ::fstat(handle, &status) : ::stat(name.constData(), &status)) == 0;
    if (handle >= 0) {
        ::close(handle);
    }
    return isKnown ? stampOf(status) : FileStamp();
}

Source::Source(QString path) : path_(std::move(path)), readPath_(path_) {}

Source::~Source() = default;

std::shared_ptr<const Source> Source::open(const QString& path, const std::stop_token& stop) {
    QFile file(path);
    openForReading(file);
    auto source = std::make_shared<Source>(path);
    if (struct stat status{}; ::fstat(file.handle(), &status) == 0) {
        source->stamp_ = stampOf(status);
    }
    const QByteArray start = file.read(4);
    const auto encoding = wideEncoding(start);
    if (encoding || file.handle() < 0) {
        source->copy_ = copyAsUtf8(file, encoding.value_or(QStringConverter::Utf8), stop);
        source->readPath_ = source->copy_->fileName();
        source->end_ = source->copy_->size();
    } else {
        source->begin_ = start.startsWith("\xEF\xBB\xBF") ? 3 : 0;
        source->end_ = std::max(source->stamp_.size, source->begin_);
    }
    return source;
}

std::string Source::head(std::int64_t limit) const {
    return Reader(*this).read(begin_, static_cast<std::size_t>(std::min(limit, end_ - begin_)));
}

std::string Source::readAll() const {
    if (end_ > kMaxRecordBytes) {
        throw Error(
            Text::tr("%1 is one document of over 2 GiB. Write it with one record a line.").arg(path_));
    }
    return head(end_);
}

Source::Reader::Reader(const Source& source) : file_(std::make_unique<QFile>(source.readPath_)) {
    openForReading(*file_);
}

Source::Reader::~Reader() = default;

std::size_t Source::Reader::read(std::int64_t offset, char* into, std::size_t size) const {
    std::size_t done = 0;
    while (done < size) {
        const ssize_t count =
            ::pread(file_->handle(), into + done, size - done, offset + static_cast<off_t>(done));
        if (count == 0) {
            break;
        }
        if (count > 0) {
            done += static_cast<std::size_t>(count);
        } else if (errno != EINTR) {
            throw Error(Text::tr("Cannot read %1: %2.").arg(file_->fileName(), qt_error_string(errno)));
        }
    }
    return done;
}

std::string Source::Reader::read(std::int64_t offset, std::size_t size) const {
    std::string bytes(size, '\0');
    bytes.resize(read(offset, bytes.data(), size));
    return bytes;
}

TextHandle TextHandle::of(std::shared_ptr<const Source> source, std::int64_t offset, std::string_view bytes) {
    return {std::move(source), offset, static_cast<std::uint32_t>(bytes.size()), checksumOf(bytes)};
}

std::string TextHandle::read() const {
    if (!source) {
        return {};
    }
    std::string bytes = Source::Reader(*source).read(offset, size);
    verify(bytes);
    return bytes;
}

void TextHandle::verify(std::string_view bytes) const {
    if (bytes.size() != size || checksumOf(bytes) != checksum) {
        throw Error(
            Text::tr("%1 has changed since it was read. Reload it to see this turn.").arg(source->path()));
    }
}

std::string readTextFile(const QString& path) {
    return validUtf8(Source::open(path)->readAll());
}

} // namespace ks
