#include "models/runs/analysis/run_caveats.h"

#include "models/core/format.h"
#include "models/core/statistics.h"
#include "models/core/strings.h"
#include "models/core/translate.h"
#include "models/runs/review/text_findings.h"

#include <map>
#include <set>

namespace ks {
namespace {

QString firstFewOf(const std::set<QString>& all) {
    constexpr qsizetype kMostNamed = 4;
    QStringList names;
    for (const QString& name : all) {
        if (names.size() <= kMostNamed) {
            names << (names.size() < kMostNamed ? excerpt(orElse(name, Text::tr("none"))) : "…");
        }
    }
    return names.join(", ");
}

QString belowFloor(Episodes episodes) {
    std::vector<double> others;
    int count = 0;
    for (const Episode* episode : episodes) {
        if (countsBelowFloor(*episode)) {
            ++count;
        } else if (isKnown(episode->bestSpeedup)) {
            others.push_back(episode->bestSpeedup);
        }
    }
    return count == 0 ? QString()
                      : Text::tr("The geomean includes %Ln speedup(s) from a time below the hardware's "
                                 "floor. That of the other episodes is %1.",
                                 nullptr, count)
                            .arg(orElse(formatSpeedup(geometricMean(others)), Text::tr("unknown")));
}

} // namespace

std::vector<Caveat> caveatsOf(const ScoredRun& scored) {
    std::vector<Caveat> caveats{
        {Text::tr("Below the floor:"), belowFloor(scored.episodes)},
        {Text::tr("Several models:"), pooledModels(*scored.run, scored.samples)},
        {Text::tr("Several solutions:"), pooledSolutions(*scored.run, scored.samples)},
        {Text::tr("A training run:"), pooledSteps(scored.samples)}};
    std::erase_if(caveats, [](const Caveat& each) { return each.text.isEmpty(); });
    return caveats;
}

QString pooledSteps(Episodes episodes) {
    std::set<int> steps;
    std::set<QString> modes;
    for (const Episode* episode : episodes) {
        steps.insert(episode->step);
        if (!episode->labels->mode.isEmpty()) {
            modes.insert(episode->labels->mode);
        }
    }
    QStringList pooled;
    if (steps.size() > 1) {
        pooled << Text::tr("%L1 training steps").arg(steps.size());
    }
    if (modes.size() > 1) {
        pooled << Text::tr("the modes %1").arg(excerpt(QStringList(modes.begin(), modes.end()).join(", ")));
    }
    return pooled.isEmpty() ? QString()
                            : Text::tr("These numbers pool %1. Filter by step: and mode: to see one.")
                                  .arg(pooled.join(Text::tr(" and ")));
}

bool countsBelowFloor(const Episode& episode) {
    return isKnown(episode.bestSpeedup) && episode.turn(episode.bestTurn).flags.testFlag(Flag::BelowFloor);
}

QString pooledSolutions(const AnnotatedRun& run, Episodes episodes) {
    if (!run.info.hasRivalSolutions) {
        return {};
    }
    std::vector<const QString*> firstOfTask(run.tasks.size());
    std::set<QString> pooled;
    for (const Episode* episode : episodes) {
        const QString*& first = firstOfTask.at(static_cast<std::size_t>(episode->task->index));
        if (first == nullptr) {
            first = &episode->labels->solution;
        } else if (*first != episode->labels->solution) {
            pooled.insert({*first, episode->labels->solution});
        }
    }
    return pooled.empty()
               ? QString()
               : Text::tr("These numbers pool %L1 solutions (%2), and the reference's own may be among "
                          "them. Filter by solution: to see one.")
                     .arg(pooled.size())
                     .arg(firstFewOf(pooled));
}

QString pooledModels(const AnnotatedRun& run, Episodes episodes) {
    std::set<QString> models;
    for (const Episode* episode : run.info.poolsModels ? episodes : Episodes()) {
        models.insert(episode->labels->model);
    }
    return models.size() < 2 ? QString()
                             : Text::tr("These numbers pool %L1 models (%2). Filter by model: to see one.")
                                   .arg(models.size())
                                   .arg(firstFewOf(models));
}

QString setupFailures(const ScoredRun& scored) {
    constexpr double kLeastShare = 0.05;
    std::map<const Cause*, int> byCause;
    int lost = 0;
    for (const Episode* episode : scored.episodes) {
        const std::vector<Failure>& failures = findingsOf(*scored.run, *episode).failures;
        if (episode->stage != Stage::Correct && !failures.empty() && !failures.back().isTry &&
            !failures.back().cause->meaning.isEmpty()) {
            ++byCause[failures.back().cause.get()];
            ++lost;
        }
    }
    if (lost == 0 || shareOf(lost, scored.episodes.size()) < kLeastShare) {
        return {};
    }
    std::map<QString, std::pair<int, QString>> byMeaning;
    for (const auto& [cause, count] : byCause) {
        auto& [total, meaning] = byMeaning[cause->meaning.english()];
        total += count;
        meaning = cause->meaning;
    }
    const auto commonest =
        std::ranges::max_element(byMeaning, {}, [](const auto& each) { return each.second.first; });
    return Text::tr("%1 of %Ln episode(s) failed for a fault of the set-up, not of the model; most often %2.",
                    nullptr, static_cast<int>(scored.episodes.size()))
        .arg(formatCount(lost), commonest->second.second);
}

} // namespace ks
