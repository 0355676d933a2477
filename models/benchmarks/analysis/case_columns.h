#pragma once

#include "models/benchmarks/model/measurement.h"
#include "models/table/table.h"

namespace ks {

/// How a table finds the case and the metric of a row. Both must own what they return.
struct CaseAccess {
    std::function<const Case&(Row)> caseOf;
    std::function<const Metric&(Row)> metricOf;
};

/// The first column of every table of benchmarks. It still needs its cell.
Column nameColumn(const CaseAccess& access, const QString& title);

/// Hidden columns that give every such table the same filter keys. Those that say anything are exported.
void addCaseColumns(Table& table, const CaseAccess& access);

/// Shows its text, and nothing for a group.
Column textColumn(Column column, std::function<QString(Row)> text);
/// A filter term on it takes one of `keys`.
Column choiceColumn(Column column, const QStringList& keys, std::function<QString(Row)> keyOf);

/// Groups rows by each label in turn, and names groups and rows in the first column. A row's own label may be
/// empty.
void addLevels(Table& table, const std::vector<std::function<QString(Row)>>& levels,
               std::function<QString(Row)> rowLabel);

} // namespace ks
