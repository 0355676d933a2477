#pragma once

#include "models/runs/mapping/mapping.h"
#include "models/runs/model/run.h"

namespace ks {

class RunBuilder;

/// In place of a Format's `read`. `hasTables` says whether some of the files are CSV.
void readMapped(const std::shared_ptr<const Mapping>& mapping, const QStringList& files, bool hasTables,
                RunBuilder& builder);

/// The episodes in a peek at a file, exactly as a load would read them. Throws Error or Cancelled.
RunPointer previewMapped(const Mapping& mapping, const std::shared_ptr<const Source>& peek,
                         const std::stop_token& stop);

} // namespace ks
