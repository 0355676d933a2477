#pragma once

#include "models/core/files/source.h"
#include "models/core/json/json_span.h"
#include "models/core/warning.h"

namespace ks {

struct RawRecord {
    JsonSpan value; ///< Valid during the visit. It is not whole if it is cut off or damaged.
    std::int64_t offset = 0;
    std::int64_t line = 0;
    double shareBefore = 0;
};

/// Visits the lines of a log, the elements of its array, or its pretty-printed objects, in order and one in
/// memory at a time. Returns a warning for each place that held no whole record. Throws Error or Cancelled.
std::vector<Warning> forEachRecord(const Source& source, const std::function<void(const RawRecord&)>& visit,
                                   const std::stop_token& stop);

} // namespace ks
