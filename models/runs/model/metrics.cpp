#include "models/runs/model/metrics.h"

#include <algorithm>

namespace ks {

MetricRegistry::MetricRegistry() {
    using enum TurnMetric::OfEpisode;
    // In the order of UsualMetric.
    metrics_ = {
        {"tokens", ks::BilingualText::tr("Tokens"),
         ks::BilingualText::tr("Completion tokens, summed over the turns."), Sum, formatCount, 7},
        {"roofline", ks::BilingualText::tr("Roofline"),
         ks::BilingualText::tr("The floor over the kernel's time; the highest among correct turns."),
         HighestCorrect, formatShare, 9},
        {"reward", ks::BilingualText::tr("Reward"), ks::BilingualText::tr("The highest reward of any turn."),
         Highest, formatNumber, 8},
        {"generation_s", ks::BilingualText::tr("Generation"),
         ks::BilingualText::tr("Time spent generating, summed over the turns."), Sum, formatSeconds, 11},
        {"floor_ms", ks::BilingualText::tr("Floor ms"),
         ks::BilingualText::tr("The least time that the hardware allows, at the best turn.")},
        {"reference_roofline", ks::BilingualText::tr("Ref. roofline"),
         ks::BilingualText::tr("The floor over PyTorch's time, at the best turn."), AtBestTurn, formatShare},
        {"step_s", ks::BilingualText::tr("Environment step"), ks::BilingualText::tr("Summed over the turns."),
         Sum, formatSeconds},
        {"evaluation_s", ks::BilingualText::tr("GPU evaluation"),
         ks::BilingualText::tr("Summed over the turns."), Sum, formatSeconds},
        {"queue_wait_s", ks::BilingualText::tr("GPU queue wait"),
         ks::BilingualText::tr("Summed over the turns."), Sum, formatSeconds}};
}

MetricId MetricRegistry::add(TurnMetric metric) {
    const auto id =
        static_cast<MetricId>(std::ranges::find(metrics_, metric.key, &TurnMetric::key) - metrics_.begin());
    if (id == metrics_.size()) {
        metric.title = metric.title.isEmpty() ? BilingualText::verbatim(metric.key) : metric.title;
        metrics_.push_back(std::move(metric));
    }
    metrics_[id].isRead = true;
    return id;
}

} // namespace ks
