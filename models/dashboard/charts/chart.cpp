#include "models/dashboard/charts/chart.h"

namespace ks {

Meaning Chart::meaningOf(int group, int item) const {
    const auto groupIndex = static_cast<std::size_t>(group);
    const auto itemIndex = static_cast<std::size_t>(item);
    if (const auto* bars = std::get_if<BarChartSpec>(&spec)) {
        const BarChartSpec::Segment& segment = bars->bars.at(groupIndex).segments.at(itemIndex);
        return {segment.toolTip, segment.filter.value_or(QString()), kNone,
                segment.filter.has_value() && segment.value > 0};
    }
    return std::get<PlotSpec>(spec).series.at(groupIndex).meaning(itemIndex);
}

} // namespace ks
