#include "models/sweep/reading/digest_cache.h"

#include "models/core/paths.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDateTime>
#include <QDir>

namespace ks {
namespace {

constexpr const char* kDigestFolder = "digests";

/// Structured bindings must name every member, so a new one cannot be forgotten here.
#define KS_MEMBERS_OF(Type, ...)                                                                             \
    auto membersOf(Type& value) { /* NOLINT(bugprone-macro-parentheses) */                                   \
        auto& [__VA_ARGS__] = value;                                                                         \
        return std::tie(__VA_ARGS__);                                                                        \
    }

KS_MEMBERS_OF(TaskId, a, b, c, d, e, f)
KS_MEMBERS_OF(TaskDigest, a, b, c, d, e, f, g, h, i, j)
KS_MEMBERS_OF(RunScores, a, b, c, d, e, f, g, h)
KS_MEMBERS_OF(Conditions, a, b, c, d, e, f, g, h)
KS_MEMBERS_OF(Estimate, a, b, c)
KS_MEMBERS_OF(StepNumbers, a, b, c, d, e, f, g, h, i, j, k, l, m)
KS_MEMBERS_OF(StepCurves::Curve, a, b, c)
KS_MEMBERS_OF(StepCurves, a, b, c)
KS_MEMBERS_OF(RunDigest, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r)

auto membersOf(BilingualText& text) {
    return text.members();
}

/// Reads or writes, as the stream's device was opened.
template <typename Value>
void transfer(QDataStream& stream, Value& value) {
    if constexpr (requires { membersOf(value); }) {
        std::apply([&](auto&... members) { (transfer(stream, members), ...); }, membersOf(value));
    } else if constexpr (requires { value.shrink_to_fit(); } && !requires { value.isNull(); }) {
        auto count = static_cast<quint32>(value.size());
        transfer(stream, count);
        value.resize(count);
        for (auto& each : value) {
            transfer(stream, each);
        }
    } else if (stream.device()->isWritable()) {
        stream << value;
    } else {
        stream >> value;
    }
}

QByteArray sealOf(const QByteArray& fingerprint, const QByteArray& content) {
    return QCryptographicHash::hash(fingerprint + content, QCryptographicHash::Sha1);
}

QString digestPath(const QByteArray& key) {
    return cachePath(kDigestFolder) + u'/' + sealOf(key, {}).toHex();
}

} // namespace

DigestPointer cachedDigest(const QByteArray& key, const QByteArray& fingerprint) {
    QFile file(digestPath(key));
    if (!file.open(QIODevice::ReadOnly)) {
        return nullptr;
    }
    const QByteArray seal = file.read(QCryptographicHash::hashLength(QCryptographicHash::Sha1));
    const QByteArray content = file.readAll();
    if (seal != sealOf(fingerprint, content)) {
        return nullptr;
    }
    QDataStream stream(content);
    auto digest = std::make_shared<RunDigest>();
    transfer(stream, *digest);
    return stream.status() == QDataStream::Ok ? digest : nullptr;
}

void cacheDigest(const QByteArray& key, const QByteArray& fingerprint, RunDigest digest) {
    QByteArray content;
    QDataStream stream(&content, QIODevice::WriteOnly);
    transfer(stream, digest);
    try {
        makeCacheFolder(kDigestFolder);
        writeWhole(digestPath(key), QByteArray(sealOf(fingerprint, content) + content));
    } catch (const Error&) {
        return; // The next opening is only slower.
    }
}

void pruneDigestCache() {
    for (const QFileInfo& file : QDir(cachePath(kDigestFolder)).entryInfoList(QDir::Files, QDir::Unsorted)) {
        if (file.lastModified().addMonths(1) < QDateTime::currentDateTime()) {
            QFile::remove(file.filePath());
        }
    }
}

} // namespace ks
