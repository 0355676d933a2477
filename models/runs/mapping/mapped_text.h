#pragma once

#include "models/runs/mapping/mapping.h"
#include "models/runs/model/run.h"

namespace ks {

/// Sets how the run's text is fetched, by a mapping that has no "episodes".
void readTextByMapping(const MappingPointer& mapping, RunInfo& info);

} // namespace ks
