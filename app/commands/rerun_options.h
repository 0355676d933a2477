#pragma once

#include "app/commands/options.h"

namespace ks {

/// rerun, baseline and targets.
void addRerunCommands(CLI::App& app, Call& call);

} // namespace ks
