#include "models/runs/tables/episode_properties.h"

#include "models/core/translate.h"

#include <QSet>

namespace ks {
namespace {

QString plainNumber(double number) {
    return QString::number(number, 'f', 0);
}

EpisodeProperty propertyOf(const MetricRegistry& metrics, MetricId id) {
    using enum TurnMetric::OfEpisode;
    const TurnMetric& metric = metrics[id];
    return {{metric.key, metric.title, metric.help, metric.widthInDigits, id != Tokens},
            [id, rule = metric.ofEpisode](const Episode& each) { return each.metric(id, rule); },
            metric.format,
            [id](const Turn& turn) { return turn.metrics[id]; },
            nullptr,
            metric.ofEpisode == AtBestTurn || metric.ofEpisode == HighestCorrect};
}

} // namespace

bool EpisodeProperty::isCount() const {
    return format == plainNumber || format == formatCount;
}

std::vector<EpisodeProperty> episodeProperties(const RunInfo& info) {
    std::vector<EpisodeProperty> all{
        {{"kernel_ms", Text::tr("Kernel ms"),
          Text::tr("The kernel's time at the best turn, in milliseconds."), 7},
         &Episode::bestKernelMs,
         formatNumber,
         &Turn::kernelMs},
        {{"reference_ms", Text::tr("Ref. ms"), Text::tr("PyTorch's time at the best turn, in milliseconds."),
          8},
         &Episode::referenceMs,
         formatNumber,
         &Turn::referenceMs},
        propertyOf(info.metrics, Tokens),
        {{"last_speedup", Text::tr("Last"), Text::tr("The speedup of the last turn, if that one is correct."),
          8, true},
         &Episode::lastSpeedup,
         formatSpeedup},
        propertyOf(info.metrics, RooflineShare),
        propertyOf(info.metrics, Reward),
        propertyOf(info.metrics, GenerationS),
        {{"turns", Text::tr("Turns"), Text::tr("How many turns the episode has."), 7, true},
         &Episode::turnCount,
         plainNumber},
        {{"first_correct", Text::tr("First correct"), Text::tr("The first correct turn, counting from 1."),
          12, true},
         [](const Episode& each) { return numberOrMissing(each.firstCorrectTurn) + 1; },
         plainNumber},
        {{.key = "sample",
          .title = Text::tr("Sample"),
          .help = Text::tr("Which attempt at its task this is, counting from 0."),
          .startsHidden = true,
          .isAlwaysExported = true},
         &Episode::sample,
         plainNumber},
        {{"step", Text::tr("Step"), Text::tr("The training step."), 6, true},
         [](const Episode& each) { return numberOrMissing(each.step); },
         plainNumber},
        {.column = {.key = "mode",
                    .title = Text::tr("Mode"),
                    .help = Text::tr("Train or eval."),
                    .matchesWholeText = true},
         .name = &EpisodeLabels::mode},
        {.column = {"solution", Text::tr("Solution"), Text::tr("The solution's name in the log."), 28},
         .name = &EpisodeLabels::solution},
        {.column = {"model", Text::tr("Model"), Text::tr("The language model that wrote it."), 24},
         .name = &EpisodeLabels::model}};
    // A log names its metrics, and must not take the key of another column or field of `list`.
    QSet<QString> taken{"task",         "stage",     "speedup", "rerun",     "verdict", "flag",   "level",
                        "turn",         "operator",  "code",    "error",     "hint",    "doubts", "cause",
                        "best_speedup", "best_turn", "flags",   "operators", "audited", "numbers"};
    for (const EpisodeProperty& property : all) {
        taken.insert(property.column.key);
    }
    // The metrics above can be filtered by in any run, and the rest where its format has them.
    for (MetricId id = GenerationS + 1; id < info.metrics.size(); ++id) {
        if (info.metrics[id].isRead) {
            EpisodeProperty property = propertyOf(info.metrics, id);
            while (taken.contains(property.column.key)) {
                property.column.key.prepend("logged_");
            }
            taken.insert(property.column.key);
            all.push_back(std::move(property));
        }
    }
    return all;
}

} // namespace ks
