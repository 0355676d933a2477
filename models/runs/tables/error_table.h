#pragma once

#include "models/runs/analysis/error_groups.h"
#include "models/table/table.h"

namespace ks {

/// A row for each cause, under whose fault it is, with its failures as details.
struct ErrorTable : Table {
    AnnotatedRunPointer run;
    std::shared_ptr<const ErrorGroups> errors;
};

std::shared_ptr<const ErrorTable> makeErrorTable(const AnnotatedRunPointer& run, ErrorGroups errors);

} // namespace ks
