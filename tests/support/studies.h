#pragma once

#include "models/rerun/model/stored_annotations.h"
#include "models/runs/review/study.h"
#include "tests/support/logs.h"

namespace ks::test {

/// With its text examined, and with the store's verdicts.
inline AnnotatedRunPointer studied(const AnnotatedRunPointer& run, RerunMarks reruns = {},
                                   Numbers numbers = Numbers::Claimed) {
    const Run& logged = *run->logged;
    const FindingsPointer findings = studyEpisodes(logged, nullptr, logged.episodes, {});
    return annotate(run->logged,
                    {findings, std::move(reruns), verdictsByTurn(logged, findings, storedVerdicts())},
                    numbers);
}

} // namespace ks::test
