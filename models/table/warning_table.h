#pragma once

#include "models/core/warning.h"
#include "models/table/table.h"

namespace ks {

/// `path` is that of the log. Files are shown only if a warning names another.
TablePointer warningTable(const std::vector<Warning>& warnings, const QString& path);

} // namespace ks
