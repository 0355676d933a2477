#pragma once

#include "models/readers/mapping/mapping.h"
#include "models/run/run.h"

namespace ks {

class RunBuilder;

/// A Format's `read`, for files that `mapping` fits.
void readMapped(const MappingPointer& mapping, const QStringList& files, RunBuilder& builder);

/// The episodes in a peek at a file, exactly as a load would read them. Throws Error or Cancelled.
RunPointer previewMapped(const Mapping& mapping, const std::shared_ptr<const Source>& peek,
                         const std::stop_token& stop);

} // namespace ks
