#pragma once

#include "models/runs/mapping/mapping.h"
#include "models/runs/mapping/outline.h"

namespace ks {

/// A guess from the names of the fields and what they hold. It may not pass its check: a unit of time that no
/// name gives away is left open.
Mapping proposeMapping(const FileOutline& outline);

} // namespace ks
