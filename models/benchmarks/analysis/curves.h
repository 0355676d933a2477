#pragma once

#include "models/benchmarks/analysis/pooling.h"

namespace ks {

/// The measurements of one metric that belong in one chart: they differ only in provider, axes and x.
struct Panel {
    struct Point {
        const Case* own = nullptr;
        Pooled pooled;
        bool isShown = false;
    };
    struct Curve {
        QString label;
        std::vector<Point> points; ///< From the smallest x.

        const QString& provider() const { return points.front().own->provider; }
        const Point* at(const Case& size) const;
    };

    const Case* example = nullptr;
    const Metric* metric = nullptr;
    /// Also those that the filter hides, since one may be what the others are held against.
    std::vector<Curve> curves;

    /// The curve of `provider`, or of the usual baseline if that is empty. Null if it has none, or no other.
    const Curve* baseline(const QString& provider) const;
};

/// Those that hold any of `shown`, in the log's order. They point into the log.
std::vector<Panel> panelsOf(const BenchmarkLog& log, const Rows& shown);

/// Those of `shown` that share a chart, in any metric, with one of `selected`.
Rows rowsBeside(const BenchmarkLog& log, const Rows& shown, const Rows& selected);

/// How many times better `point` is than the baseline at the same x; kMissing if that cannot be said.
double gainOver(const Panel& panel, const Panel::Curve& baseline, const Panel::Point& point);

/// One provider against its baseline, for one kernel, mode and GPU.
struct Gain {
    QString kernel;
    QString mode;
    QString device;
    QString provider;
    QString over;
    std::vector<double> speedups;
    std::vector<double> memoryFactors; ///< The baseline's memory over its own.

    double speedup() const { return Geomean::of(speedups).value; }
    double memorySaving() const { return 1 - 1 / Geomean::of(memoryFactors).value; }
};

std::vector<Gain> gainsOf(const std::vector<Panel>& panels, const QString& over);

} // namespace ks
