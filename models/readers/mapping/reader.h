#pragma once

#include "models/readers/mapping/mapping.h"
#include "models/run/run.h"

namespace ks {

class RunBuilder;
struct Location;

/// A Format's `read`, for a location that has a mapping.
void readMapped(const Location& location, RunBuilder& builder);

/// The episodes in a peek at a file, exactly as a load would read them. Throws Error or Cancelled.
RunPointer previewMapped(const Mapping& mapping, const std::shared_ptr<const Source>& peek,
                         const std::stop_token& stop);

} // namespace ks
