#pragma once

#include "models/runs/analysis/summary.h"
#include "models/runs/model/annotated_run.h"
#include "models/runs/review/text_findings.h"

namespace ks {

/// A reason not to believe a win.
struct Doubt {
    const char* key = nullptr; ///< Its name in JSON.
    int weight = 0;            ///< The heavier, the more doubtful.
    bool isHint = false;
    QString title; ///< In two or three words.
    QString explanation;
    std::vector<int> lines; ///< In the code, from 0.
};

/// A kernel that was correct: the same code at the same task counts once, at its most doubtful turn.
struct Candidate {
    const Episode* episode = nullptr;
    const Win* win = nullptr;
    const Verdict* verdict = nullptr;
    int doubt = 0; ///< The sum of the weights.
    int turns = 1; ///< How many submitted it.

    Turn turn() const { return episode->turn(win->turn).asLogged(); }
};

/// Whether a speedup above 1 could be 1, for all that the log's own timing shows.
bool isWithinNoise(const Turn& turn);

/// The gravest first.
std::vector<Doubt> doubtsAbout(const AnnotatedRun& run, const Episode& episode, const Win& win);
/// Those about the correct turn that an episode counts as. There are none once its kernel is marked genuine,
/// or before the episode has been studied.
std::vector<Doubt> openDoubtsAbout(const AnnotatedRun& run, const Episode& episode);

/// Their titles on one line, or "no flags".
QString briefOf(const std::vector<Doubt>& doubts);

/// The studied wins of `episodes`, the most doubtful first, and then the fastest. They point into the run.
/// Throws Cancelled.
std::vector<Candidate> rankWins(const AnnotatedRun& run, Episodes episodes, const std::stop_token& stop = {});

} // namespace ks
