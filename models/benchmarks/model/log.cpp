#include "models/benchmarks/model/log.h"

#include "models/core/strings.h"

#include <QSet>

#include <algorithm>

namespace ks {

QString GoldenCommits::of(const QString& kernel) const {
    QString commit = fallback;
    qsizetype longest = 0;
    for (const auto& [key, own] : byKernel) {
        if (key.size() > longest && kernel.contains(key)) {
            commit = own;
            longest = key.size();
        }
    }
    return commit;
}

QStringList BenchmarkLog::distinct(QString Case::* part) const {
    QSet<QString> found;
    for (const Case& each : cases) {
        found.insert(each.*part);
    }
    found.remove({});
    QStringList values = found.values();
    values.sort();
    std::ranges::stable_sort(values, isNaturallyBefore);
    return values;
}

int BenchmarkLog::findSnapshot(const QString& name) const {
    // Git shortens a hash to seven digits or more.
    constexpr qsizetype kShortestHash = 7;
    int best = kNone;
    int bestRank = 0;
    for (int index = 0; const Snapshot& snapshot : snapshots) {
        const QString hash = snapshot.name.section("-v", 0, 0);
        const bool sameCommit =
            hash == name || (std::min(hash.size(), name.size()) >= kShortestHash &&
                             (hash.startsWith(name) || (name.startsWith(hash) && !name.contains(u'-'))));
        if (snapshot.name == name || sameCommit) {
            // A commit may have been measured only as its release.
            const int rank = (snapshot.isGap() ? 1 : 3) + (snapshot.name == name ? 1 : 0);
            best = rank > bestRank ? index : best;
            bestRank = std::max(rank, bestRank);
        }
        ++index;
    }
    return best;
}

} // namespace ks
