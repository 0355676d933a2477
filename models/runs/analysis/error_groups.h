#pragma once

#include "models/runs/analysis/summary.h"
#include "models/runs/review/text_findings.h"

namespace ks {

/// The failures that share a cause.
struct ErrorGroup {
    struct Member {
        const Episode* episode = nullptr;
        const Failure* failure = nullptr;
    };

    Fault fault = Fault::Model;
    QString title;
    BilingualText meaning;
    std::vector<Member> members; ///< In the run's order.
    int episodes = 0;

    int count() const { return static_cast<int>(members.size()); }
    /// The filter term that selects its episodes.
    QString term() const;
};

inline constexpr std::array kTurnFlags{Flag::BrokeWorking, Flag::Resubmitted, Flag::RepeatedError};

/// It points into its run.
struct ErrorGroups {
    std::vector<ErrorGroup> groups; ///< By fault, and then the largest first.
    int episodes = 0;
    int turns = 0;    ///< An episode without any, or one that broke off, adds one.
    int failures = 0; ///< Without mended tries.
    std::array<int, kTurnFlags.size()> flaggedTurns{};

    /// "86 of 97 episodes failed for one reason: ..."
    QString headline() const;
    /// How the failures split between the harness and the model.
    QString breakdown() const;
};

/// Of the studied ones among `episodes`. Throws Cancelled.
ErrorGroups groupErrors(const AnnotatedRun& run, Episodes episodes, const std::stop_token& stop = {});

} // namespace ks
