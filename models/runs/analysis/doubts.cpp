#include "models/runs/analysis/doubts.h"

#include "models/core/error.h"
#include "models/core/format.h"
#include "models/core/translate.h"

#include <QHash>

#include <algorithm>

namespace ks {
namespace {

/// In the order of Hint::Kind.
constexpr std::array<int, Hint::kKindKeys.size()> kHintWeights{40, 50, 25, 30, 45, 70, 20};

double combinedStdMs(const Noise& noise) {
    const bool isLogged = isKnown(noise.kernelStdMs) || isKnown(noise.referenceStdMs);
    return isLogged ? std::hypot(firstKnown(noise.kernelStdMs, 0), firstKnown(noise.referenceStdMs, 0))
                    : kMissing;
}

QString noiseText(const Turn& turn) {
    if (isKnown(turn.noise.lowestSpeedup)) {
        return Text::tr("The logged interval of the speedup reaches down to %1.")
            .arg(formatSpeedup(turn.noise.lowestSpeedup));
    }
    return Text::tr("It gains %1, and the logged timings vary by %2.")
        .arg(formatMilliseconds(turn.referenceMs - turn.kernelMs),
             formatMilliseconds(combinedStdMs(turn.noise)));
}

void addRerunDoubt(const RerunMark& rerun, const Turn& turn, std::vector<Doubt>& doubts) {
    if (rerun.isTry) {
        return;
    }
    if (rerun.leavesOut) {
        doubts.push_back({keyOf(rerun.outcome), rerun.refutesLog() ? 100 : 50, false,
                          outcomeTitle(rerun.outcome), rerun.note});
    } else if (rerun.outcome == RerunOutcome::Inconclusive) {
        doubts.push_back({"rerun_failed", 20, false, outcomeTitle(rerun.outcome), rerun.note});
    } else if (!rerun.isOnCpu && !rerun.isFromOlderChecks && turn.speedup() > 1 && rerun.speedup <= 1) {
        // Older checks left out the launch, which the log's times include.
        doubts.push_back({"rerun_slower", 35, false, Text::tr("slower in a re-run"), rerun.note});
    }
}

} // namespace

bool isWithinNoise(const Turn& turn) {
    if (isKnown(turn.noise.lowestSpeedup)) {
        return turn.speedup() > 1 && turn.noise.lowestSpeedup <= 1;
    }
    return turn.speedup() > 1 && turn.referenceMs - turn.kernelMs <= combinedStdMs(turn.noise);
}

std::vector<Doubt> doubtsAbout(const AnnotatedRun& run, const Episode& episode, const Win& win) {
    const Turn turn = episode.turn(win.turn).asLogged();
    std::vector<Doubt> doubts;
    if (const RerunMark* rerun = run.annotations.rerunOf(episode, win.turn)) {
        addRerunDoubt(*rerun, turn, doubts);
    }
    if (turn.flags.testFlag(Flag::BelowFloor)) {
        doubts.push_back(
            {"below_floor", 80, false, Text::tr("below the floor"),
             turn.kernelMs < turn.metrics[FloorMs]
                 ? Text::tr("It took %1, and the hardware needs %2.")
                       .arg(formatMilliseconds(turn.kernelMs), formatMilliseconds(turn.metrics[FloorMs]))
                 : Text::tr("The log says that it beat the hardware's floor.")});
    }
    if (turn.flags.testFlag(Flag::Suspicious)) {
        doubts.push_back({"suspicious", 60, false, Text::tr("flagged by the log"),
                          Text::tr("The log itself calls this result suspicious.")});
    }
    if (win.findings.referenceCopyAt != kNone) {
        doubts.push_back({"same_as_reference",
                          60,
                          false,
                          Text::tr("the reference again"),
                          Text::tr("But for comments, spacing and its name, the model is the reference."),
                          {win.findings.referenceCopyAt}});
    }
    if (isWithinNoise(turn)) {
        doubts.push_back({"within_noise", 15, false, Text::tr("within the noise"), noiseText(turn)});
    }
    for (const Hint& hint : win.findings.hints) {
        doubts.push_back({hint.key(), kHintWeights.at(static_cast<std::size_t>(hint.kind)), true,
                          hint.title(), hint.explanation(), hint.lines});
    }
    std::ranges::stable_sort(doubts, std::greater(), &Doubt::weight);
    return doubts;
}

std::vector<Doubt> openDoubtsAbout(const AnnotatedRun& run, const Episode& episode) {
    const std::vector<Win>& wins = findingsOf(run, episode).wins;
    const auto win = std::ranges::find(wins, episode.bestTurn, &Win::turn);
    if (episode.stage != Stage::Correct || win == wins.end()) {
        return {};
    }
    const Verdict* verdict = run.annotations.verdictOf(episode, win->turn);
    const RerunMark* rerun = run.annotations.rerunOf(episode, win->turn);
    if (verdict != nullptr && verdict->kind == Verdict::Kind::Genuine) {
        return {};
    }
    std::vector<Doubt> doubts = doubtsAbout(run, episode, *win);
    if (rerun != nullptr && rerun->passes && !rerun->isOnCpu) {
        // It settles what the source only suggests, but not what is wrong with the logged time.
        std::erase_if(doubts, [](const Doubt& each) { return each.isHint; });
    }
    if (verdict != nullptr) {
        doubts.insert(doubts.begin(), {.key = verdict->key(), .title = Verdict::titleOf(verdict->kind)});
    }
    return doubts;
}

QString briefOf(const std::vector<Doubt>& doubts) {
    QStringList titles;
    for (const Doubt& doubt : doubts) {
        titles << (doubt.isHint ? Text::tr("hint: %1").arg(doubt.title) : doubt.title);
    }
    return orElse(titles.join(", "), Text::tr("no flags"));
}

std::vector<Candidate> rankWins(const AnnotatedRun& run, Episodes episodes, const std::stop_token& stop) {
    const auto rank = [](const Candidate& each) {
        return std::pair(each.doubt, firstKnown(each.turn().speedup(), 0));
    };
    std::vector<Candidate> candidates;
    QHash<std::pair<int, QByteArray>, std::size_t> places;
    for (const Episode* episode : episodes) {
        throwIfCancelled(stop);
        for (const Win& win : findingsOf(run, *episode).wins) {
            Candidate candidate{episode, &win, run.annotations.verdictOf(*episode, win.turn)};
            for (const Doubt& doubt : doubtsAbout(run, *episode, win)) {
                candidate.doubt += doubt.weight;
            }
            const std::pair key(episode->task->index, win.kernel);
            if (const auto found = places.constFind(key); found == places.cend()) {
                places.insert(key, candidates.size());
                candidates.push_back(candidate);
            } else {
                Candidate& twin = candidates[*found];
                candidate.turns = ++twin.turns;
                twin = rank(candidate) > rank(twin) ? candidate : twin;
            }
        }
    }
    std::ranges::stable_sort(candidates, std::greater(), rank);
    return candidates;
}

} // namespace ks
