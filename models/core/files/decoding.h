#pragma once

#include "models/core/files/spool.h"

#include <functional>
#include <stop_token>

namespace ks {

struct Decoded {
    std::shared_ptr<const Spool> text; ///< Null for a file that can be read where it lies.
    bool isCutOff = false;             ///< Its compressed data end early.
};

/// Makes UTF-8 of a file that is compressed, in UTF-16, bundled, or Parquet, whose rows become JSON lines. It
/// may stop after `enoughBytes`. Throws Error or Cancelled.
Decoded decode(QFile& file, std::int64_t enoughBytes, const std::stop_token& stop,
               const std::function<void(double)>& onProgress);

} // namespace ks
