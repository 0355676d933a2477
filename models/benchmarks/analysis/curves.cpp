#include "models/benchmarks/analysis/curves.h"

#include <QHash>

#include <algorithm>

namespace ks {
namespace {

/// A number for each case, equal for those that share a chart.
std::vector<Index> chartOfEachCase(const BenchmarkLog& log) {
    QHash<QStringList, Index> charts;
    std::vector<Index> ofCase;
    for (const Case& each : log.cases) {
        const QStringList key{each.family, each.mode, each.config, each.device, each.xName};
        ofCase.push_back(charts.value(key, static_cast<Index>(charts.size())));
        charts.insert(key, ofCase.back());
    }
    return ofCase;
}

Panel panelOf(const BenchmarkLog& log, const std::map<Index, Rows>& byCase,
              const std::vector<bool>& isShown) {
    Panel panel;
    QHash<QString, std::size_t> curveOfLabel;
    for (const auto& [caseIndex, rows] : byCase) {
        const Case& own = log.cases[caseIndex];
        Rows shown;
        std::ranges::copy_if(rows, std::back_inserter(shown), [&](Row row) { return isShown[row]; });
        if (!curveOfLabel.contains(own.curve())) {
            curveOfLabel.insert(own.curve(), panel.curves.size());
            panel.curves.push_back({own.curve()});
        }
        panel.curves[curveOfLabel[own.curve()]].points.push_back(
            {&own, Pooled::of(log, shown.empty() ? rows : shown), !shown.empty()});
    }
    for (Panel::Curve& curve : panel.curves) {
        std::ranges::stable_sort(curve.points,
                                 [](const auto& a, const auto& b) { return isSmallerSize(*a.own, *b.own); });
    }
    const Panel::Point& first = panel.curves.front().points.front();
    panel.example = first.own;
    panel.metric = &log.metricOf(*first.pooled.first);
    return panel;
}

} // namespace

const Panel::Point* Panel::Curve::at(const Case& size) const {
    const auto found =
        std::ranges::find(points, size.matchX, [](const Point& point) { return point.own->matchX; });
    return found == points.end() ? nullptr : &*found;
}

const Panel::Curve* Panel::baseline(const QString& provider) const {
    if (curves.size() < 2 || example->provider.isEmpty()) {
        return nullptr;
    }
    if (!provider.isEmpty()) {
        const auto found = std::ranges::find_if(curves, [&](const Curve& curve) {
            return curve.provider().compare(provider, Qt::CaseInsensitive) == 0;
        });
        return found == curves.end() ? nullptr : &*found;
    }
    return &*std::ranges::min_element(curves, {}, [](const Curve& curve) {
        const QString& name = curve.provider();
        return std::tuple(name != u"huggingface", name != u"torch", areRelated(name, "liger"),
                          name == u"liger");
    });
}

std::vector<Panel> panelsOf(const BenchmarkLog& log, const Rows& shown) {
    const std::vector<Index> chartOf = chartOfEachCase(log);
    const auto keyOf = [&](Row row) {
        return std::pair(chartOf[log.measurements[row].caseIndex], log.measurements[row].metric);
    };
    std::vector<bool> isShown(log.measurements.size());
    std::map<std::pair<Index, Index>, std::map<Index, Rows>> members;
    for (const Row row : shown) {
        isShown[row] = true;
        members[keyOf(row)];
    }
    for (Row row = 0; row < log.measurements.size(); ++row) {
        if (const auto found = members.find(keyOf(row)); found != members.end()) {
            found->second[log.measurements[row].caseIndex].push_back(row);
        }
    }
    std::vector<Panel> panels;
    panels.reserve(members.size());
    for (const auto& [key, byCase] : members) {
        panels.push_back(panelOf(log, byCase, isShown));
    }
    return panels;
}

Rows rowsBeside(const BenchmarkLog& log, const Rows& shown, const Rows& selected) {
    const std::vector<Index> chartOf = chartOfEachCase(log);
    std::vector<bool> isWanted(chartOf.size());
    for (const Row row : selected) {
        isWanted[chartOf[log.measurements[row].caseIndex]] = true;
    }
    Rows rows;
    std::ranges::copy_if(shown, std::back_inserter(rows),
                         [&](Row row) { return isWanted[chartOf[log.measurements[row].caseIndex]]; });
    return rows;
}

double gainOver(const Panel& panel, const Panel::Curve& baseline, const Panel::Point& point) {
    const Panel::Point* other = baseline.at(*point.own);
    if (other == nullptr || panel.metric->quantity == Quantity::Other) {
        return kMissing;
    }
    const double own = measured(point.pooled.value);
    const double theirs = measured(other->pooled.value);
    return panel.metric->quantity == Quantity::Rate ? own / theirs : theirs / own;
}

std::vector<Gain> gainsOf(const std::vector<Panel>& panels, const QString& over) {
    std::vector<Gain> gains;
    QHash<QStringList, std::size_t> places;
    for (const Panel& panel : panels) {
        const Panel::Curve* baseline = panel.baseline(over);
        const bool isSpeed = panel.metric->quantity != Quantity::Memory;
        for (const Panel::Curve& curve : panel.curves) {
            for (const Panel::Point& point : curve.points) {
                const double gain = baseline != nullptr && baseline != &curve && point.isShown
                                        ? gainOver(panel, *baseline, point)
                                        : kMissing;
                if (!isKnown(gain)) {
                    continue;
                }
                const Case& own = *point.own;
                const QStringList key{own.name, own.mode, own.device, own.provider, baseline->provider()};
                if (!places.contains(key)) {
                    places.insert(key, gains.size());
                    gains.push_back({own.name, own.mode, own.device, own.provider, baseline->provider()});
                }
                Gain& found = gains[places[key]];
                (isSpeed ? found.speedups : found.memoryFactors).push_back(gain);
            }
        }
    }
    return gains;
}

} // namespace ks
