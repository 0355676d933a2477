#pragma once

#include "models/benchmarks/model/log.h"
#include "models/table/table.h"

namespace ks {

struct Geomean {
    double value = kMissing;
    int count = 0;
    int leftOut = 0; ///< Values of 0 or less.

    static Geomean of(std::span<const double> values);
};

/// The repeats of one case and metric, as one value.
struct Pooled {
    double value = kMissing; ///< Their geomean; their mean if any is 0 or less.
    double low = kMissing;
    double high = kMissing;
    int repeats = 0;
    bool isMean = false;
    const Measurement* first = nullptr;

    /// The spread covers the logged one, and a standard deviation of the repeats within their range.
    static Pooled of(const BenchmarkLog& log, std::span<const Row> rows, bool withLoggedSpread = true);
    bool exists() const { return first != nullptr; }
};

enum class Change : std::uint8_t {
    Worse,
    Better,
    Changed, ///< In a metric that has no better way.
    WithinSpread,
    Same,
};

/// As a share of the size of `from`.
double relativeChange(double from, double to);
/// A change counts if it is past the threshold and the two spreads do not overlap.
Change judgeChange(const Pooled& from, const Pooled& to, Better better, double threshold);

/// The name in filters and JSON.
const char* changeKey(Change change);
QString changeTitle(Change change);

/// "liger" if it is among them, else the first that starts with it, else the first.
QString usualProvider(const QStringList& providers);
/// Whether two providers are variants of one library, as liger and liger_tiled are.
bool areRelated(const QString& provider, const QString& other);

} // namespace ks
