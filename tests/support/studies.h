#pragma once

#include "models/rerun/model/stored_annotations.h"
#include "models/runs/review/study.h"
#include "tests/support/logs.h"

namespace ks::test {

/// With its text examined, and with the store's verdicts.
inline RunPointer studied(const RunPointer& run, RerunMarks reruns = {}, Numbers numbers = Numbers::Claimed) {
    return withAudit(*withStudy(*run, studyEpisodes(*run, run->episodes, {})), std::move(reruns),
                     storedVerdicts(), numbers);
}

} // namespace ks::test
