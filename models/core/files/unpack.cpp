#include "models/core/files/unpack.h"

#include "models/core/bilingual_text.h"
#include "models/core/error.h"
#include "models/core/numbers.h"

#include <QFile>
#include <QScopeGuard>

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

#include <memory>

namespace ks {
namespace {

constexpr int kBlockBytes = 256 << 10;

Error damaged(const QFile& file, const char* method, const char* reason) {
    return Error(
        BilingualText::tr("%1 is compressed with %2, and cannot be unpacked: %3.")
            .arg(file.fileName(), method,
                 reason != nullptr ? BilingualText::verbatim(reason) : BilingualText::tr("it is damaged")));
}

bool gunzip(QFile& file, const ByteSink& sink) {
    constexpr int kGzipWindowBits = MAX_WBITS + 16;
    z_stream stream{};
    if (inflateInit2(&stream, kGzipWindowBits) != Z_OK) {
        throw std::bad_alloc();
    }
    const auto release = qScopeGuard([&] { inflateEnd(&stream); });
    std::string block(kBlockBytes, '\0');
    bool isBetweenMembers = false;
    bool wantsMore = true;
    copyPlainly(file, [&](std::string_view packed, double share) {
        for (bool isBlockFull = false; wantsMore && (!packed.empty() || isBlockFull);) {
            // Archives pad with zeros, and appending to a log adds a member.
            if (isBetweenMembers && packed.find_first_not_of('\0') == std::string_view::npos) {
                break;
            }
            stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
            stream.avail_in = static_cast<uInt>(packed.size());
            stream.next_out = reinterpret_cast<Bytef*>(block.data());
            stream.avail_out = kBlockBytes;
            const int status = inflate(&stream, Z_NO_FLUSH);
            isBetweenMembers = status == Z_STREAM_END;
            if (isBetweenMembers) {
                inflateReset(&stream);
            } else if (status != Z_OK && status != Z_BUF_ERROR) {
                throw damaged(file, "gzip", stream.msg);
            }
            packed.remove_prefix(packed.size() - stream.avail_in);
            isBlockFull = stream.avail_out == 0;
            wantsMore = sink({block.data(), block.size() - stream.avail_out}, share);
        }
        return wantsMore;
    });
    return isBetweenMembers || !wantsMore;
}

bool unzstd(QFile& file, const ByteSink& sink) {
    const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
    if (!context) {
        throw std::bad_alloc();
    }
    // Logs repeat themselves over long distances, so people pack them with --long.
    ZSTD_DCtx_setParameter(context.get(), ZSTD_d_windowLogMax,
                           ZSTD_dParam_getBounds(ZSTD_d_windowLogMax).upperBound);
    std::string block(kBlockBytes, '\0');
    bool isBetweenFrames = false;
    bool wantsMore = true;
    copyPlainly(file, [&](std::string_view packed, double share) {
        ZSTD_inBuffer input{packed.data(), packed.size(), 0};
        for (bool holdsMore = false; wantsMore && (input.pos < input.size || holdsMore);) {
            ZSTD_outBuffer output{block.data(), block.size(), 0};
            const std::size_t status = ZSTD_decompressStream(context.get(), &output, &input);
            if (ZSTD_isError(status) != 0) {
                throw damaged(file, "zstd", ZSTD_getErrorName(status));
            }
            isBetweenFrames = status == 0;
            holdsMore = !isBetweenFrames && output.pos == output.size;
            wantsMore = sink({block.data(), output.pos}, share);
        }
        return wantsMore;
    });
    return isBetweenFrames || !wantsMore;
}

} // namespace

bool copyPlainly(QFile& file, const ByteSink& sink) {
    std::string block(kBlockBytes, '\0');
    const qint64 size = file.size();
    for (qint64 done = 0; done < size;) {
        const qint64 count = file.read(block.data(), std::min<qint64>(kBlockBytes, size - done));
        if (count < 0) {
            throw Error(BilingualText::tr("Cannot read %1: %2.").arg(file.fileName(), file.errorString()));
        }
        done += count;
        if (count == 0 || !sink({block.data(), static_cast<std::size_t>(count)}, shareOf(done, size))) {
            break;
        }
    }
    return true;
}

Unpacker unpackerFor(std::string_view start) {
    if (start.starts_with("\x1F\x8B")) {
        return gunzip;
    }
    // pzstd starts with a frame that only holds a size.
    return start.starts_with("\x28\xB5\x2F\xFD") || start.starts_with("\x50\x2A\x4D\x18") ? unzstd : nullptr;
}

} // namespace ks
