#pragma once

#include "models/study/stored_audit.h"
#include "models/study/study_run.h"
#include "tests/support/logs.h"

namespace ks::test {

/// With its text examined, and with the store's verdicts.
inline RunPointer studied(const RunPointer& run, RerunMarks reruns = {}, Numbers numbers = Numbers::Claimed) {
    return withAudit(*withStudy(*run, studyEpisodes(*run, run->episodes, {})), std::move(reruns),
                     storedVerdicts(), numbers);
}

} // namespace ks::test
