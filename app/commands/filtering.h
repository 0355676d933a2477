#pragma once

#include "models/table/filter.h"

namespace ks {

/// Throws WrongCall.
Filter parsedFilter(const Table& table, const QString& query);
/// Throws WrongCall or Error.
Rows rowsPassing(const Table& table, const QString& query);

} // namespace ks
