#include "models/benchmarks/analysis/side.h"

#include "models/benchmarks/analysis/measurement_table.h"
#include "models/table/filter.h"
#include "models/table/filter_terms.h"

#include <QHash>
#include <QSet>

namespace ks {
namespace {

using Kind = BenchmarkLog::Kind;

QString termsOn(const QString& filter, const QString& key) {
    QStringList kept;
    for (const FilterTerm& term : splitFilter(filter)) {
        if (term.key == key) {
            kept << filter.sliced(term.start, term.end - term.start);
        }
    }
    return kept.join(u' ');
}

/// Asks a log with one row for each snapshot, since a snapshot in which everything failed has none.
std::vector<bool> snapshotsNamed(const BenchmarkLog& log, const QString& terms) {
    BenchmarkLog outline{.metrics = {{}}, .cases = {{}}, .snapshots = log.snapshots, .circumstances = {{}}};
    for (Index index = 0; index < log.snapshots.size(); ++index) {
        outline.measurements.push_back({.snapshot = index});
    }
    const TablePointer table = makeMeasurementTable(std::make_shared<const BenchmarkLog>(std::move(outline)));
    std::vector<bool> isNamed(log.snapshots.size());
    for (const Row row : Filter(*table, terms).apply()) {
        isNamed[row] = true;
    }
    return isNamed;
}

BenchmarkSide sideOf(const BenchmarkPointer& log, QString filter, const std::stop_token& stop) {
    const QString versions = termsOn(filter, "version");
    // The commits of a history are not repeats, and pooling them would drown a change.
    if (log->kind == Kind::History && versions.isEmpty() && termsOn(filter, "snapshot").isEmpty()) {
        filter = withDemand(filter, "snapshot", log->snapshots.back().name);
    }
    const TablePointer table = makeMeasurementTable(log);
    const QString snapshots = termsOn(filter, "snapshot");
    BenchmarkSide side{log,
                       filter,
                       Filter(*table, filter).apply(stop),
                       Filter(*table, snapshots + u' ' + versions).apply(stop),
                       versions.isEmpty() ? snapshotsNamed(*log, snapshots)
                                          : std::vector<bool>(log->snapshots.size()),
                       QStringList(std::ssize(log->snapshots))};
    for (const Row row : side.whole) {
        side.hasSnapshot[log->measurements[row].snapshot] = true;
    }
    return side;
}

QString entryOf(const BenchmarkLog& log, const Snapshot& snapshot) {
    return log.kind == Kind::Results ? snapshot.name : snapshot.config;
}

QSet<QString> entriesOf(const BenchmarkSide& side) {
    QSet<QString> entries;
    for (std::size_t index = 0; const Snapshot& snapshot : side.log->snapshots) {
        if (side.hasSnapshot[index++]) {
            entries << entryOf(*side.log, snapshot);
        }
    }
    return entries;
}

} // namespace

BothSides<BenchmarkSide> BenchmarkSide::both(const BothSides<BenchmarkPointer>& logs,
                                             const BothSides<QString>& filters, const std::stop_token& stop) {
    BothSides<BenchmarkSide> sides{sideOf(logs[kLeft], filters[kLeft], stop),
                                   sideOf(logs[kRight], filters[kRight], stop)};
    const QSet<QString> a = entriesOf(sides[kLeft]);
    const QSet<QString> b = entriesOf(sides[kRight]);
    if (a.intersects(b) && (a + b).size() > 1) {
        for (BenchmarkSide& side : sides) {
            std::ranges::transform(side.log->snapshots, side.entries.begin(),
                                   [&](const Snapshot& each) { return entryOf(*side.log, each); });
        }
    }
    return sides;
}

int BenchmarkSide::pooledSnapshots() const {
    std::vector<bool> isCounted(log->snapshots.size());
    QHash<QString, int> counts;
    int most = 0;
    for (const Row row : rows) {
        if (const Index snapshot = log->measurements[row].snapshot; !isCounted[snapshot]) {
            isCounted[snapshot] = true;
            most = std::max(most, ++counts[entries[snapshot]]);
        }
    }
    return most;
}

} // namespace ks
