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

struct SourceHashes {
    QString reference;
    QString kernel;

    static SourceHashes of(std::string_view reference, std::string_view kernel) {
        return {sourceHash(reference), sourceHash(kernel)};
    }
    bool operator==(const SourceHashes&) const = default;
    bool operator<(const SourceHashes& other) const {
        return std::tie(reference, kernel) < std::tie(other.reference, other.kernel);
    }
};

/// All that can change a result, in one spelling.
QString settingsKey(const RerunSettings& settings, const std::string& torch);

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
    SourceHashes sources;
    QString settings;
    QDateTime measuredAt;
    RerunResultPointer result;

    /// Of a result that has just arrived.
    static StoredRerun of(const RerunRequest& request, RerunResultPointer result);
};

/// By the reference's hash, and then the kernel's.
using RerunBriefs = std::map<QString, std::map<QString, RerunBrief>>;

QString storePath();

/// Replaces the result of the same sources, device and settings. A harness error says nothing about the
/// kernel, and is not kept.
void storeRerun(const StoredRerun& rerun);
/// All or none. Of two with the same sources, device and settings, the newer stays. Returns how many it took.
int mergeReruns(const std::vector<StoredRerun>& reruns);

/// Of several results for the same sources, both give the newest from a GPU, or else from the CPU.
std::optional<StoredRerun> storedRerun(std::string_view reference, std::string_view kernel);
RerunBriefs storedBriefs();
/// The one that another re-run there would replace.
std::optional<StoredRerun> storedRerun(const SourceHashes& sources, const QString& device,
                                       const QString& settings);

} // namespace ks
