#pragma once

#include "models/dashboard/dashboard.h"
#include "models/runs/analysis/figures.h"

namespace ks {

/// The figures for a paper, of one run or several. `threshold` is the p that fast_p is read at.
Dashboard figuresDashboard(const std::shared_ptr<const Figures>& figures, double threshold);

struct NamedCurve {
    QString name;
    FastCurve curve;
    std::size_t run = 0;
    bool isAverage = false;
};

/// Leaves out the curves of runs without speedups.
Chart fastChart(std::vector<NamedCurve> curves, double threshold, Scoring scoring);

/// A chart's subtitle, which names its rule.
QString underRule(Scoring scoring, const QString& subtitle);

} // namespace ks
