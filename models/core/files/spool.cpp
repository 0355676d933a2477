#include "models/core/files/spool.h"

#include "models/core/bilingual_text.h"
#include "models/core/error.h"
#include "models/core/format.h"
#include "models/core/paths.h"

#include <QDir>
#include <QTemporaryFile>

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>

namespace ks {
namespace {

/// A file without a name has to stay open, and a run can have more of them than the usual limit of 1,024.
void allowManyOpenFiles() {
    constexpr rlim_t kWanted = 65'536;
    if (rlimit limit{}; ::getrlimit(RLIMIT_NOFILE, &limit) == 0 && limit.rlim_cur < kWanted) {
        limit.rlim_cur = std::min(kWanted, limit.rlim_max);
        ::setrlimit(RLIMIT_NOFILE, &limit);
    }
}

} // namespace

Spool::Spool(QString origin) : origin_(std::move(origin)) {}

Spool::~Spool() = default;

void Spool::append(std::string_view bytes) {
    constexpr std::size_t kMostInMemory = 256 << 10;
    if (tail_.size() + bytes.size() <= kMostInMemory) {
        tail_ += bytes;
        return;
    }
    // Qt would put the working folder in place of one that does not exist.
    const auto folder = [] { return orElse(qEnvironmentVariable("TMPDIR"), QDir::tempPath()); };
    if (!file_) {
        allowManyOpenFiles();
        // It stays unnamed as long as nobody asks for its name.
        file_ = std::make_unique<QTemporaryFile>(folder() + "/kernelscope-XXXXXX");
    }
    const auto write = [this](std::string_view part) {
        return file_->write(part.data(), std::ssize(part)) == std::ssize(part);
    };
    if (!(file_->isOpen() || file_->open()) || !write(tail_) || !write(bytes) || !file_->flush()) {
        throw Error(
            BilingualText::tr("Cannot decode %1 into the temporary folder %2: %3. TMPDIR names another.")
                .arg(origin_, folder(), whyNotWritten(*file_)));
    }
    written_ += std::ssize(tail_) + std::ssize(bytes);
    tail_.clear();
}

std::size_t Spool::read(std::int64_t offset, char* into, std::size_t size) const {
    const std::size_t done = offset < written_ ? readAt(*file_, origin_, offset, into, size) : 0;
    const auto inTail = static_cast<std::size_t>(std::max<std::int64_t>(offset - written_, 0));
    return done + tail_.copy(into + done, size - done, std::min(inTail, tail_.size()));
}

std::size_t readAt(const QFile& file, const QString& path, std::int64_t offset, char* into,
                   std::size_t size) {
    std::size_t done = 0;
    while (done < size) {
        const ssize_t count =
            ::pread(file.handle(), into + done, size - done, offset + static_cast<off_t>(done));
        if (count == 0) {
            break;
        }
        if (count > 0) {
            done += static_cast<std::size_t>(count);
        } else if (errno != EINTR) {
            throw Error(ks::BilingualText::tr("Cannot read %1: %2.").arg(path, qt_error_string(errno)));
        }
    }
    return done;
}

} // namespace ks
