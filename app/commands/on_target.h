#pragma once

#include "app/commands/call.h"
#include "models/rerun/batch/batch.h"

namespace ks {

/// The call's settings, with the target that its options describe. Throws Error or WrongCall.
RerunSettings settingsOf(const Call& call);

/// Shows the work's progress. Ctrl+C ends the program only once the target is left clean.
void workOnTarget(const std::function<void(const BatchControl&)>& work);

/// Its message, and the option that may help.
QString withAdvice(const Remark& problem);

} // namespace ks
