#pragma once

#include "models/readers/mapping/mapping.h"
#include "models/run/run.h"

namespace ks {

/// Sets how the run's text is fetched, by a mapping that has no "episodes".
void readTextByMapping(const MappingPointer& mapping, RunInfo& info);

} // namespace ks
