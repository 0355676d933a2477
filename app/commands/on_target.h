#pragma once

#include "app/commands/target_options.h"
#include "models/rerun/batch/batch.h"

namespace ks {

/// Shows the work's progress. Ctrl+C ends the program only once the target is left clean.
void workOnTarget(const std::function<void(const BatchControl&)>& work);

/// Its message, and the option that may help.
QString withAdvice(const Remark& problem);

} // namespace ks
