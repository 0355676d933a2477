#pragma once

#include "gpu/protocol/request.h"
#include "gpu/protocol/result.h"

#include <QDateTime>

#include <map>

/// Re-run results in SQLite. Each function opens the file itself, so any thread or program may call one
/// at any time. All throw Error. docs/store.md gives the schema.
namespace ks {

inline constexpr int kStoreVersion = 2;

/// SHA-256 in hex. Logs and editors disagree about the white space around a text, so it does not count.
QString sourceHash(std::string_view source);

/// A result without its details.
struct RerunBrief {
    QString device;
    QDateTime measuredAt;
    QString stage;
    double speedup = kUnmeasured;
    bool disprovesKernel = false;
    QString reason; ///< Its first finding, or else the first line of its message.

    static RerunBrief of(const RerunResult& result);
};

struct StoredRerun {
    QDateTime measuredAt;
    RerunResultPointer result;
};

/// By the reference's hash, and then the kernel's.
using RerunBriefs = std::map<QString, std::map<QString, RerunBrief>>;

QString storePath();

/// Replaces the result of the same sources, device and settings. A harness error says nothing about the
/// kernel, and is not kept.
void storeRerun(const RerunRequest& request, const RerunResult& result);

/// Of several results for the same sources, both give the newest from a GPU, or else from the CPU.
std::optional<StoredRerun> storedRerun(std::string_view reference, std::string_view kernel);
RerunBriefs storedBriefs();

} // namespace ks
