#include "models/runs/analysis/time_spent.h"

#include "models/core/statistics.h"
#include "models/table/value_table.h"

#include <numeric>

namespace ks {

std::vector<TimeSpent> timeSpent(Episodes episodes) {
    constexpr std::array kParts{GenerationS, StepS, EvaluationS, QueueWaitS};
    // In one pass, since the turns of a large run do not fit in the cache.
    std::array<std::vector<double>, kParts.size()> seconds;
    const std::size_t turnCount =
        std::transform_reduce(episodes.begin(), episodes.end(), std::size_t{0}, std::plus(),
                              [](const Episode* episode) { return episode->turns.size(); });
    for (std::vector<double>& each : seconds) {
        each.reserve(turnCount);
    }
    for (const Episode* episode : episodes) {
        for (int turn = 0; turn < episode->turnCount(); ++turn) {
            for (std::size_t index = 0; index < kParts.size(); ++index) {
                if (const double own = episode->turns.metric(turn, kParts[index]); isKnown(own)) {
                    seconds[index].push_back(own);
                }
            }
        }
    }
    const auto part = [](const char* key, const QString& title, std::span<double> values) {
        return TimeSpent{key,
                         title,
                         static_cast<int>(values.size()),
                         quantile(values, 0.5),
                         quantile(values, 0.95),
                         quantile(values, 1)};
    };
    return {part("generation", Text::tr("Generation"), seconds[0]),
            part("step", Text::tr("Environment step"), seconds[1]),
            part("gpu_evaluation", Text::tr("GPU evaluation"), seconds[2]),
            part("gpu_queue_wait", Text::tr("GPU queue wait"), seconds[3])};
}

TablePointer timeSpentTable(std::vector<TimeSpent> parts) {
    std::erase_if(parts, [](const TimeSpent& part) { return part.count == 0; });
    const QString rule = Text::tr(
        "Over the turns that logged it. The quantile q of n sorted values is the one at floor(q·n).");
    ValueTable table(std::move(parts));
    table.addText({.title = Text::tr("Part of a turn")}, &TimeSpent::title);
    table.addNumber(
        {.title = Text::tr("Turns"),
         .help = Text::tr("Turns that logged this time. GPU times count only where the turn reached a GPU."),
         .widthInDigits = 10},
        &TimeSpent::count, formatCount);
    table.addNumber({.title = Text::tr("p50"), .help = rule, .widthInDigits = 11}, &TimeSpent::p50,
                    formatSeconds);
    table.addNumber({.title = Text::tr("p95"), .help = rule, .widthInDigits = 11}, &TimeSpent::p95,
                    formatSeconds);
    table.addNumber({.title = Text::tr("Max"), .help = rule, .widthInDigits = 11}, &TimeSpent::max,
                    formatSeconds);
    return table.finish();
}

} // namespace ks
